extension LessonPage {
    static let styleSheet: String = #"""
        :root { color-scheme: light dark; --rule: #8884; --accent: #d6006f; --well: #8881; }
        * { box-sizing: border-box; }
        body { margin: 0; height: 100vh; display: grid; grid-template: 100% / 220px minmax(0, 1fr) minmax(0, 1fr);
          font: 16px/1.5 system-ui, sans-serif; }
        nav, main, aside { padding: 20px; overflow: auto; }
        nav { border-right: 1px solid var(--rule); font-size: 14px; }
        nav a { display: block; padding: 4px 8px; border-radius: 6px; color: inherit; text-decoration: none; }
        nav a.step { padding-left: 20px; font-size: 13px; opacity: .8; white-space: nowrap; overflow: hidden;
          text-overflow: ellipsis; }
        nav a[aria-current=true] { background: var(--accent); color: #fff; opacity: 1; }
        h1 { margin: 0 0 12px; font-size: 21px; line-height: 1.25; }
        h2 { margin: 0 0 6px; font-size: 14px; }
        code, pre, output { font: 13px/1.5 ui-monospace, Menlo, monospace; }
        pre { margin: 12px 0; padding: 12px; border-radius: 8px; background: var(--well); overflow: auto; }
        pre:empty { display: none; }
        button, input, select { font: inherit; }
        main button { margin: 0 8px 8px 0; padding: 6px 14px; border: 1px solid var(--rule); border-radius: 8px;
          background: var(--well); color: inherit; cursor: pointer; }
        main input { margin-right: 8px; padding: 6px 10px; }
        details { margin-bottom: 8px; }
        summary { cursor: pointer; }
        footer { margin-top: 20px; }
        .question { font-weight: 600; }
        .right { color: #1a8a3a; font-weight: 600; }
        .wrong { color: #d23; font-weight: 600; }
        .controls { display: flex; gap: 10px; align-items: center; margin-bottom: 12px; }
        .controls input { flex: 1; min-width: 0; accent-color: var(--accent); }
        .controls output { min-width: 9ch; }
        .screens { display: flex; gap: 24px; }
        .screen { position: relative; margin: 12px 10px 20px; }
        .screen img { position: absolute; pointer-events: none; }
        .screen button { position: absolute; padding: 0; border: 0; background: none; cursor: help; }
        .screen button:hover, .screen button:focus, .screen .picked { outline: 2px solid var(--accent); }
        .advice { font-size: 13px; opacity: .7; }
        @media (max-width: 900px) {
          body { display: flex; flex-direction: column; height: auto; }
          nav { order: 1; border: 0; }
        }
        """#
}
