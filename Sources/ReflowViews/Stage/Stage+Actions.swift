import ReflowInterpreter
import ReflowLayout

/// What a person can do to the views on show. Each changes state only; `settle` shows the result.
extension Stage {
    /// A tap that a view does not wait for goes to the views around it.
    package mutating func tap(view index: Int, count: Int = 1) throws(StageError) {
        guard let outline = graph?.outline, let nearest = outline.tapActions[index]?.first else {
            throw StageError(.usage, "that view does nothing when it is tapped")
        }
        let around = sequence(first: index) { outline.views[$0].parent }.flatMap { outline.tapActions[$0] ?? [] }
        guard let action = around.first(where: { $0.count == count }) else {
            throw StageError(.usage, "that view waits for `tap --count \(nearest.count)`")
        }
        try acting(action.perform)
    }

    /// Moves a scroll view along its axis, to an offset from its start.
    package mutating func scroll(view index: Int, to offset: Double) throws(StageError) {
        guard let outline = graph?.outline, let scroller = outline.scrollers[outline.views[index].node] else {
            throw StageError(.usage, "that view does not scroll")
        }
        try acting {
            scroller.move(to: offset, along: scroller.axes.includes(.vertical) ? .vertical : .horizontal, in: $0)
        }
    }

    /// The innermost paged `TabView` on show.
    package var pager: Pager? { signals(of: Pager.self).first }

    package mutating func turn(toPage index: Int) throws(StageError) {
        guard let pager, (0..<pager.count).contains(index) else { throw StageError(.usage, "there is no such page") }
        try acting { try pager.turn(index, $0) }
    }

    /// Leaves the frontmost sheet or pushed screen. False when there is none.
    package mutating func back() throws(StageError) -> Bool {
        guard let action = signals(of: BackAction.self).last else { return false }
        try acting(action.perform)
        return true
    }

    package mutating func run(menuItem index: Int) throws(StageError) {
        let menu: [MenuItem] = scene.menu
        guard menu.indices.contains(index) else { throw StageError(.usage, "there is no such menu item") }
        try acting(menu[index].action.perform)
    }

    /// What the root says about its window.
    package var scene: SceneInfo {
        signals(of: SceneSetting.self).reduce(into: SceneInfo()) { $1.apply(&$0) }
    }

    /// What Swift's `print` would write for an expression. It sees the properties of the views on show.
    package func evaluate(_ expression: String) throws(StageError) -> (value: String, warnings: [Warning]) {
        let parsed: LooseExpression = try Self.parse(expression)
        return try reading { (interpreter: Interpreter) in
            let text: String = try interpreter.printed(parsed, self: receiver(for: expression, in: interpreter))
            var list = WarningList()
            list.add(interpreter.warnings, in: project)
            return (text, list.warnings)
        }
    }

    static func parse(_ expression: String) throws(StageError) -> LooseExpression {
        do { return try LooseExpression(expression) } catch { throw StageError(error) }
    }

    /// The outermost view that has a member which the expression names.
    private func receiver(for expression: String, in interpreter: Interpreter) -> Value? {
        let names: [Symbol] = expression.split { !$0.isLetter && !$0.isNumber && $0 != "_" && $0 != "." }
            .compactMap { $0.first == "." ? nil : $0.split(separator: ".").first.map { Symbol(String($0)) } }
        return components.map(\.body.installed).first { (view: Value) in
            names.contains { interpreter.declares($0, on: view) }
        }
    }

    private func signals<Signal>(of type: Signal.Type) -> [Signal] {
        graph?.outline.signals.compactMap { $0 as? Signal } ?? []
    }

    /// The declared views on show, outermost first.
    var components: [Component] {
        var levels: [Component] = graph?.root.children ?? []
        var next: Int = 0
        while next < levels.count {
            levels += levels[next].children
            next += 1
        }
        return levels
    }
}
