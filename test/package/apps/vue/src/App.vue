<script setup lang="ts">
import { ref } from 'vue';
import Viewer from './Viewer.vue';

const shown = ref(true);
</script>

<template>
  <button @click="shown = !shown">Toggle</button>
  <Viewer v-if="shown" />
</template>
