import './maths-panel.ts';
