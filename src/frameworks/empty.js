// What the type-only entry points give a bundler that meets a plain `import` of one.
export {};
