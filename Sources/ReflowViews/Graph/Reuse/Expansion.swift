import ReflowInterpreter

/// A component in the making: it gathers what the views inside declare, and hands them what they had before.
final class Expansion {
    /// What a view inside adds to its component.
    enum Declaration: Sendable {
        case child(Component)
        case state(StateCell, Identity)
        case environmentRead(String)
        case warning(Warning)
        /// Whether a window is an app's first depends on what came before it.
        case window
    }

    let identity: Identity
    let input: Value
    let environment: ViewEnvironment
    let previous: Component?
    private(set) var children: [Component] = []
    /// Outer ones come before those inside them.
    var contents: [Content] = []
    private(set) var cells: [Identity: StateCell] = [:]
    private(set) var states: [StateCell] = []
    private(set) var warnings: [Warning] = []
    private(set) var environmentReads: [String] = []
    /// In order, repeats included, so that any stretch of them can be made again.
    private(set) var declarations: [Declaration] = []
    private(set) var previousContents: IdentityList<Content>
    private var previousChildren: IdentityList<Component>

    init(identity: Identity, input: Value, environment: ViewEnvironment, previous: Component?) {
        self.identity = identity
        self.input = input
        self.environment = environment
        self.previous = previous
        previousContents = IdentityList(previous?.contents ?? [])
        previousChildren = IdentityList(previous?.children ?? [])
    }

    func previousChild(_ identity: Identity) -> Component? {
        previousChildren.index(of: identity, guess: children.count).map { previousChildren.items[$0] }
    }

    func indexOfPreviousContent(_ identity: Identity) -> Int? {
        previousContents.index(of: identity, guess: contents.count)
    }

    func declare(_ declaration: Declaration) {
        declarations.append(declaration)
        switch declaration {
        case .child(let child): children.append(child)
        case .state(let state, let identity):
            if cells.updateValue(state, forKey: identity) == nil, state.name != nil { states.append(state) }
        case .environmentRead(let key): if !environmentReads.contains(key) { environmentReads.append(key) }
        case .warning(let warning): if warnings.count < 256, !warnings.contains(warning) { warnings.append(warning) }
        case .window: break
        }
    }
}
