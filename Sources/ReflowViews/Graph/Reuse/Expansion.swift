import ReflowInterpreter

/// A component in the making: it gathers what the views inside declare, and hands them what they had before.
final class Expansion {
    let identity: Identity
    let input: Value
    let environment: ViewEnvironment
    let previous: Component?
    private(set) var children: [Component] = []
    /// Outer ones come before those inside them.
    var contents: [Content] = []
    var cells: [Identity: StateCell] = [:]
    var states: [StateCell] = []
    var warnings: [Warning] = []
    var environmentReads: [String] = []
    /// Goes up whenever a view inside asks for state, reads the environment, warns or is a component itself.
    var declarationCount: Int = 0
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

    func add(_ child: Component) {
        children.append(child)
        declarationCount += 1
    }

}
