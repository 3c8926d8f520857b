import './landscape-panel.ts';
