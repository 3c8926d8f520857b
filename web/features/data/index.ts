import './data-panel.ts';
