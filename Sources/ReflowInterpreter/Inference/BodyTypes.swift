/// The types of the expressions in one body and its closures, as far as declarations tell them.
final class BodyTypes: Sendable {
    struct Fact: Sendable {
        var type: InferredType?
        /// What the source around the expression wants of it.
        var expected: RuntimeType?
    }

    /// It is kept so that the addresses of its expressions stay theirs.
    let code: Code
    let facts: [ObjectIdentifier: Fact]
    /// For a body that is one expression, its type.
    let result: RuntimeType?

    init(_ code: Code, facts: [ObjectIdentifier: Fact], result: RuntimeType?) {
        self.code = code
        self.facts = facts
        self.result = result
    }

    subscript(expression: Expression) -> Fact? { facts[ObjectIdentifier(expression)] }
}

extension Resolver {
    /// A body is gone through once, and only when a value or a choice turns out to need it.
    func types(in code: Code) -> BodyTypes? {
        let key: UInt64 = Self.key(of: code) ^ library.fingerprint
        if let known = bodyTypes[key: key] { return known }
        var types: BodyTypes? = program.typeCache.bodyTypes.withLock { $0[key] }
        if types == nil {
            guard inferring.count < 16, inferring.insert(key).inserted else { return nil }
            defer { inferring.remove(key) }
            types = Inference(in: self).run(code)
            // Typed expressions come and go, and a nested pass may have been cut short.
            if code.scope.file.index >= 0, code.position.file >= 0, inferring.count == 1 {
                program.typeCache.bodyTypes.withLock { $0[key] = types }
            }
        }
        bodyTypes[key: key] = types
        return types
    }
}
