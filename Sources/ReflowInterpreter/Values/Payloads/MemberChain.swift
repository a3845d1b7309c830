/// Steps from a root that is not known yet: a key path, or an implicit member expression.
package final class MemberChain: Sendable {
    package enum Step: Sendable {
        case member(Symbol)
        /// `.name(arguments)`; the name is `init` for an initializer.
        case call(Symbol, [Argument])
        case index([Argument])
        /// `?` in a key path.
        case optional
    }

    package let steps: [Step]
    package let position: SourcePosition

    /// The type that it has met, when reflow does not know that type's members. Source's extensions still apply.
    package let owner: RuntimeType?

    /// The name that was not found when it met a type. Whatever is read from it is then a guess.
    let missing: String?

    package init(_ steps: [Step], at position: SourcePosition, owner: RuntimeType? = nil, missing: String? = nil) {
        self.owner = owner
        self.missing = missing
        self.steps = steps
        self.position = position
    }

    /// The name of the first step: `flexible` in `.flexible(minimum: 10)`. It is nil for `\.self`.
    package var firstName: Symbol? {
        switch steps.first {
        case .member(let name), .call(let name, _): name
        default: nil
        }
    }

    /// The arguments of the first step, if it is a call.
    package var firstArguments: [Argument] {
        if case .call(_, let arguments) = steps.first { arguments } else { [] }
    }

    /// The name, when the chain is one plain member such as `.leading`.
    package var soleName: Symbol? {
        if steps.count == 1, case .member(let name) = steps[0] { name } else { nil }
    }

    /// The chain without its arguments: `.quaternary.opacity(…)`.
    package var text: String {
        steps.map { (step: Step) -> String in
            switch step {
            case .member(let name): ".\(name)"
            case .call(let name, _): ".\(name)(…)"
            case .index: "[…]"
            case .optional: "?"
            }
        }.joined()
    }

    func appending(_ step: Step) -> MemberChain { MemberChain(steps + [step], at: position, missing: missing) }
}
