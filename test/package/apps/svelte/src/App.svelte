<script lang="ts">
  import Viewer from './Viewer.svelte';

  let shown = $state(true);
</script>

<button onclick={() => (shown = !shown)}>Toggle</button>
{#if shown}<Viewer />{/if}
