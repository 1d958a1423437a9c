<script lang="ts">
  import 'camera-viewport';
  import { draw, setup } from './scene';

  let yaw = $state(0);
  let eye = $state<number[]>([]);
  let picked = $state<number[] | null>(null);
</script>

<camera-viewport
  target="0 1 0"
  max-radius="50"
  {yaw}
  onpick={(event) => (picked = event.detail.point)}
  oncamera-change={(event) => (eye = event.detail.goal.position)}
>
  <camera-layer {setup} {draw}></camera-layer>
</camera-viewport>
<button onclick={() => (yaw = 60)}>Turn</button>
<output id="eye">{eye.join(' ')}</output>
<output id="picked">{picked?.join(' ')}</output>
