import { testLanguage } from "../test/languages.js";

testLanguage("c++");
testLanguage("javac");
