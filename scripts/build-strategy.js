// Every strategy's manifest names this script, those outside this repository too.
import "./build-standalone.js";
