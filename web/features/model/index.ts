import './model-panel.ts';
