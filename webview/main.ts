import './styles/base.css';
import './styles/layout.css';
import './styles/plot.css';
import './styles/results.css';
import './styles/tree.css';
import './styles/table.css';
import { h, render } from 'preact';
import { App } from './controls/app';
import { connect } from './state/host';
import { hear } from './state/notices';

render(h(App, null), document.body.appendChild(document.createElement('main')));
connect(hear);
