extension Page {
    static let skeleton: String = """
        <nav><h1 id="title"></h1><ol id="steps"></ol></nav>
        <main>
          <form id="controls">
            <label for="width">Width</label>
            <div id="track"><input id="width" type="range" step="any"><div id="breakpoints"></div></div>
            <output id="size"></output>
            <label for="type">Type</label><select id="type"></select>
          </form>
          <p id="status" aria-live="polite"></p>
          <div id="stage"><div id="device"><div id="marks"></div><div id="safe"></div></div></div>
          <pre id="output"></pre>
        </main>
        <aside id="source"></aside>
        """

    static let styleSheet: String = """
        :root { color-scheme: light dark; --rule: #8884; --accent: #d6006f; }
        * { box-sizing: border-box; }
        body { margin: 0; height: 100vh; display: grid; grid-template-columns: minmax(190px, 2fr) 6fr minmax(280px, 4fr);
          grid-template-rows: 100%; font: 14px/1.4 system-ui, sans-serif; }
        nav, main, aside { min-width: 0; min-height: 0; padding: 16px; overflow: auto; }
        main { display: flex; flex-direction: column; overflow: hidden; border: solid var(--rule); border-width: 0 1px; }
        h1, h2 { margin: 0 0 10px; font-size: 15px; overflow-wrap: anywhere; }
        pre, #steps button, #size { font: 12px/1.5 ui-monospace, Menlo, monospace; }
        #steps { margin: 0; padding-left: 26px; }
        #steps button { width: 100%; padding: 4px 8px; border: 0; border-radius: 6px; text-align: left; cursor: pointer;
          vertical-align: top; background: none; color: inherit; overflow-wrap: anywhere; }
        #steps button[aria-current=true] { background: var(--accent); color: #fff; }
        #output { flex: none; height: 22%; margin: 8px 0 0; overflow: auto; white-space: pre-wrap; opacity: .8; }
        #controls { display: flex; gap: 10px; align-items: center; }
        #track { flex: 1; position: relative; }
        #width { width: 100%; margin: 0; accent-color: var(--accent); }
        #size { min-width: 9ch; }
        #breakpoints { position: absolute; left: 8px; right: 8px; top: 20px; }
        #breakpoints button { position: absolute; padding: 0; margin-left: -5px; border: 5px solid transparent; border-top: 0;
          border-bottom: 9px solid var(--accent); background: none; cursor: pointer; }
        #status { height: 2.8em; margin: 18px 0 8px; overflow: hidden; }
        #stage { flex: 1; min-height: 0; position: relative; }
        #device { position: absolute; left: 10px; top: 10px; transform-origin: 0 0; overflow: hidden; background: #fff;
          box-shadow: 0 0 0 9px #2c2c2e; color: #000; }
        #safe { position: absolute; outline: 1px dashed #8886; pointer-events: none; }
        .live #device, .live .mark { transition: all .35s cubic-bezier(.3, 0, .2, 1); }
        .mark { position: absolute; }
        .mark:hover { outline: 1px solid var(--accent); }
        .text { display: flex; flex-direction: column; justify-content: space-around; align-items: flex-start; }
        .text span { white-space: pre; line-height: 0; transform-origin: 0 0; }
        .image { border: 1.5px solid; border-radius: 5px; background: color-mix(in srgb, currentColor 30%, transparent); }
        .placeholder { border: 1px dashed #c98a00; background: #fff4d6; font-size: 11px; text-align: center; overflow: hidden; }
        #source pre { margin: 0 0 20px; counter-reset: line; }
        #source pre div::before { counter-increment: line; content: counter(line); display: inline-block; width: 4ch;
          margin-right: 2ch; text-align: right; opacity: .4; }
        #source .picked { background: #d6006f30; }
        @media (prefers-reduced-motion: reduce) { .live #device, .live .mark { transition: none; } }
        @media (max-width: 900px) { body { display: block; } main { height: 90vh; } }
        """
}
