import ReflowInterpreter
import ReflowLayout

/// A place in the view hierarchy: its identity, its environment, and the call that is being expanded there.
struct Scope {
    let runtime: Runtime
    var expansion: Expansion
    var identity: Identity = .root
    var slot: Identity = .root
    /// What a model of a package makes stands where the app's source asked for it.
    var site: Site {
        didSet { if runtime.project.modelFiles.contains(site.position.file) { site.position = oldValue.position } }
    }
    var environment: ViewEnvironment
    /// How many modifiers lie outside this point of the chain. It tells their state and extra views apart.
    var link: UInt64 = 0

    var interpreter: Interpreter { runtime.interpreter }
    var traits: Traits { environment.traits }

    /// The scope of one part of a view, such as its label. Different parts need different steps.
    func child(_ step: Int) -> Scope { child(hash: UInt64(truncatingIfNeeded: step)) }

    func child(hash: UInt64) -> Scope {
        var scope: Scope = self
        scope.identity = identity.appending(hash)
        scope.slot = slot.appending(hash)
        scope.link = 0
        return scope
    }

    /// One of several alternatives: a new identity in the same slot.
    func branch(_ hash: UInt64) -> Scope {
        var scope: Scope = self
        scope.identity = identity.appending(hash)
        scope.link = 0
        return scope
    }

    /// The scope of what the current modifier adds to its view: extra views, or state.
    var accessory: Scope { child(hash: 0xacce_5500 &+ link) }

    func with(_ change: (inout ViewEnvironment) throws -> Void) rethrows -> Scope {
        var scope: Scope = self
        try change(&scope.environment)
        return scope
    }

    /// The element for the view that is being expanded.
    func view(
        _ role: ViewRecord.Role, _ node: NodeKind?, _ children: [Element] = [], text: String? = nil,
        isEstimated: Bool = false, appearance: Appearance? = nil
    ) -> Element {
        runtime.viewCount += 1
        let mark = ViewMark(
            in: self, identity: identity, role: role, text: text, isEstimated: isEstimated, appearance: appearance)
        return Element(node, children, mark: .view(mark), identity: identity)
    }

    /// A named part of a built-in view, such as a toggle's switch.
    func part(_ name: Symbol, _ step: Int) -> Scope {
        var scope: Scope = child(step)
        scope.site = Site(name: name, position: site.position, isImplicit: true)
        return scope
    }

    /// The element for the modifier that is being applied.
    func modify(_ element: Element, _ node: NodeKind?, others: [Element] = [], appearance: Appearance? = nil) -> Element
    {
        Element(around: element, node, others: others, mark: .modifier(ModifierMark(site, appearance: appearance)))
    }

    /// State that lasts as long as this scope's identity. It survives a reload if it holds plain data.
    func state(_ initial: Value = .null, name: String? = nil) -> Cell {
        let state: StateCell =
            expansion.cells[identity] ?? expansion.previous?.cells[identity]
            ?? interpreter.owningEffects {
                StateCell(cell: runtime.makeCell(for: identity, initial: initial), initial: initial, name: name)
            }
        expansion.declare(.state(state, identity))
        return state.cell
    }

    /// Whether this is the first of an app's windows, which is the one that is shown.
    func claimWindow() -> Bool {
        expansion.declare(.window)
        defer { runtime.hasWindow = true }
        return !runtime.hasWindow
    }

    /// Says that the arrangement here depends on an environment value, such as `horizontalSizeClass`.
    func noteRead(of key: String) { expansion.declare(.environmentRead(key)) }

    func warn(
        _ kind: Warning.Kind, _ message: String, advice: String = "", at position: SourcePosition? = nil,
        missing: String? = nil
    ) {
        let location: Location = runtime.project.location(of: position ?? site.position)
        var warning = Warning(kind, message, at: location, advice: advice)
        warning.missing = missing
        expansion.declare(.warning(warning))
    }

    /// Stands in for a view that reflow cannot model. Like a wrapped UIKit view, it takes the room it is offered.
    func placeholder(for name: String, because reason: String, idealSize: Size = Size(width: 44, height: 44)) -> Element
    {
        warn(
            .placeholder, "\(name) \(reason), so a placeholder takes the room it is offered",
            advice: "give it a .frame, or load source that declares it in SwiftUI", missing: name)
        var scope: Scope = self
        scope.site.name = "Placeholder"
        return scope.view(.placeholder, .resizableImage(idealSize), text: name, isEstimated: true)
    }
}
