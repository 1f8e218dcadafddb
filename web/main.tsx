import "./styles/index.css";
import { render } from "preact";
import { App } from "./app.js";
import { followLinks } from "./lib/location.js";

followLinks();
render(<App />, document.body);
