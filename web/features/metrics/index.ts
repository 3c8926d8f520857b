import './metrics-panel.ts';
