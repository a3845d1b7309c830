/// Anything that can be called: a closure, a function, a method bound to its receiver, or host code.
package final class Function: Sendable {
    enum Body: Sendable {
        case closure(Code, captures: [Value])
        /// A method, initializer or enum case named without a call; overloads are chosen when it is called.
        case member(Symbol, of: Value, labels: [Symbol?]?)
        case global(Symbol, LexicalScope, labels: [Symbol?]?)
        /// Local functions of one name.
        case overloads([Function])
        case operation(Operator)
        case native(NativeFunction)
    }

    let body: Body
    /// The result builder of the parameter that it was passed to.
    let builder: Builder?
    /// The function type that it has met, which types its arguments and result.
    let type: RuntimeType?
    /// For a closure, those of the call that made it.
    let generics: GenericContext?

    init(_ body: Body, builder: Builder? = nil, type: RuntimeType? = nil, generics: GenericContext? = nil) {
        self.generics = generics
        self.body = body
        self.builder = builder
        self.type = type
    }

    /// A function that runs host code.
    package convenience init(_ native: @escaping NativeFunction) { self.init(.native(native)) }

    /// Where a closure is written.
    package var position: SourcePosition? {
        if case .closure(let code, _) = body { code.position } else { nil }
    }

    /// How many parameters a closure names, or uses as `$0`, `$1`.
    package var parameterCount: Int? {
        if case .closure(let code, _) = body { code.parameters.count } else { nil }
    }
}
