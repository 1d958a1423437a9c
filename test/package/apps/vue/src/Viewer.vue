<script setup lang="ts">
import 'camera-viewport';
import { ref } from 'vue';
import { draw, setup } from './scene';

const yaw = ref(0);
const eye = ref<number[]>([]);
const picked = ref<number[] | null>(null);
</script>

<template>
  <camera-viewport
    target="0 1 0"
    max-radius="50"
    :yaw="yaw"
    @pick="picked = $event.detail.point"
    @camera-change="eye = $event.detail.goal.position"
  >
    <camera-layer :setup="setup" :draw="draw" />
  </camera-viewport>
  <button @click="yaw = 60">Turn</button>
  <output id="eye">{{ eye.join(' ') }}</output>
  <output id="picked">{{ picked?.join(' ') }}</output>
</template>
