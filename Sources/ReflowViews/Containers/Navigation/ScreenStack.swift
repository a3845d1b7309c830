import ReflowInterpreter
import ReflowLayout

/// The screens of a navigation stack. All are built, so that they keep their state, and the last is shown.
struct ScreenStack {
    /// A binding to the path of the nearest stack.
    static let pathKey: Symbol = "navigation path"
    /// Links that are always active could push screens for ever.
    private static let limit: Int = 100

    private(set) var screens: [Screen] = []
    /// Whether the screens added from now on stand in a narrow column.
    var isNarrow: Bool = false
    private let scope: Scope
    private let path: BindingValue
    private var destinations: [NavigationDestination] = []
    /// How many of the path's values have their screen.
    private var shownSteps: Int = 0

    init(path given: BindingValue? = nil, in scope: Scope) {
        let path: BindingValue = given ?? scope.ownState(.array([]), named: "path")
        self.path = path
        self.scope = scope.with { $0[Self.pathKey] = path.asValue }
    }

    /// Adds a screen whose identity is its step. One that stands beside the last, in a column, has no back button.
    mutating func add(_ view: Value, step: Int, dismissal: Dismissal? = nil) throws {
        try add(view, dismissal: dismissal, in: scope.child(step))
    }

    /// Adds the screen that the last one leads to, by a link or by the path. False when there is none.
    mutating func advance(isBeside: Bool = false) throws -> Bool {
        guard let last = screens.last else { return false }
        guard screens.count < Self.limit else {
            scope.warn(.limit, "only the first \(Self.limit) screens of the navigation stack are built")
            return false
        }
        if let push = last.content.signals(of: Push.self).first {
            try add(push.view, dismissal: isBeside ? nil : push.dismissal, in: scope.child(hash: push.identity.hash))
            return true
        }
        let steps: [Value] = try path.steps(in: scope.interpreter)
        guard shownSteps < steps.count else { return false }
        let value: Value = steps[shownSteps].unwrapped
        guard let destination = destinations.first(where: { $0.accepts(value, in: scope.interpreter) }) else {
            scope.warn(
                .invalidValue, "no navigationDestination shows \(value.summary)",
                advice: "add one for its type inside the stack")
            return false
        }
        let view: Value = ViewValue.opaque(at: scope.site.position) { try $0.build(destination.content, [value]) }
        let place: Scope = scope.child(100 + shownSteps).child(hash: try scope.interpreter.hash(of: value))
        try add(view, dismissal: isBeside ? nil : Dismissal(path, .keeping(shownSteps)), in: place)
        shownSteps += 1
        return true
    }

    mutating func advanceToTop() throws {
        while try advance() {}
    }

    /// The last screen. Sheets that the covered ones present stay up.
    func top(from first: Int = 0) throws -> Element {
        var shown: Element = try screens.last?.element() ?? .empty
        for screen in screens.dropFirst(first).dropLast().reversed() {
            let covered = Attendance.Covered(screen.content)
            if !covered.greetings.isEmpty { shown = shown.sending(covered) }
        }
        return screens.dropFirst(first).dropLast().flatMap { $0.content.signals(of: Presentation.self) }.reduce(shown) {
            $0.sending($1)
        }
    }

    private mutating func add(_ view: Value, dismissal: Dismissal?, in place: Scope) throws {
        let place = isNarrow ? place.with { $0.traits.narrow() } : place
        let screen = try Screen(view, dismissal: dismissal, after: screens.last, in: place)
        screens.append(screen)
        destinations += screen.content.signals(of: NavigationDestination.self)
    }
}
