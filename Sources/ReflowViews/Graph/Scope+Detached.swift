import ReflowInterpreter
import ReflowLayout

extension Scope {
    /// A place outside the hierarchy, for a view that is only measured or drawn. It keeps no state.
    init(detachedAt site: Site, with environment: ViewEnvironment, in interpreter: Interpreter) throws {
        let runtime = try interpreter.runtime
        let identity = Identity.root.appending("hosted \(runtime.componentDepth)")
        let expansion = Expansion(identity: identity, input: .void, environment: environment, previous: nil)
        self.init(runtime: runtime, expansion: expansion, identity: identity, site: site, environment: environment)
    }

    /// What `modify` does to the paint of a view, outermost first. An offset moves only paint here.
    func coats(addedBy modify: (Value) throws -> Value) throws -> [Coat] {
        let blank = ViewValue.opaque(at: site.position) { _ in [.empty] }
        guard let outermost = try expand(modify(blank)).first else { return [] }
        return sequence(first: outermost) { $0.isLink ? $0.children.first : nil }.compactMap { link in
            if case .offset(let distance) = link.node { return .transform(.translation(distance), anchor: .center) }
            if case .modifier(let mark) = link.mark { return mark.coat }
            return nil
        }
    }
}
