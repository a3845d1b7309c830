/// What a host does with values. Results have their optionals unwrapped, and errors are `RuntimeError`s.
extension Interpreter {
    /// Calls a function, a key path, a type or a value with `callAsFunction`.
    package func call(_ callee: Value, _ arguments: [Value] = []) throws -> Value {
        var arguments: [Argument] = arguments.map { Argument($0) }
        return try call(callee, arguments: &arguments)
    }

    package func call(_ function: Function, _ arguments: [Value] = []) throws -> Value {
        try call(.function(function), arguments)
    }

    /// Runs a closure for its effects alone, as a button's action is run.
    package func perform(_ action: Function, _ arguments: [Value] = []) throws {
        var arguments: [Argument] = arguments.map { Argument($0) }
        try perform(action, arguments: &arguments)
    }

    package func perform(_ action: Function, arguments: inout [Argument]) throws {
        _ = try apartFromGuesses { try reportingThrows { try invoke(action, &arguments) } }
    }

    /// Afterwards `arguments` holds the final values of `inout` parameters.
    package func call(_ callee: Value, arguments: inout [Argument]) throws -> Value {
        try forHost { try invoke(callee, &arguments) }
    }

    /// Calls a closure as a view builder. See `Built`.
    package func build(_ function: Function, _ arguments: [Value] = []) throws -> Value {
        var arguments: [Argument] = arguments.map { Argument($0) }
        return try forHost { try invoke(function, &arguments, builder: .view) }
    }

    /// Calls a method, or a static method of a `.type`; nil when none fits. It does not warn about that.
    ///
    /// `body`, `makeBody` and `previews` run as view builders by themselves, here and in `member`.
    package func callMethod(_ name: Symbol, on receiver: Value, arguments: inout [Argument]) throws -> Value? {
        var receiver: Value = receiver.unwrapped
        return try callMethod(name, mutating: &receiver, arguments: &arguments)
    }

    package func callMethod(_ name: Symbol, on receiver: Value, _ arguments: [Argument] = []) throws -> Value? {
        var arguments: [Argument] = arguments
        return try callMethod(name, on: receiver, arguments: &arguments)
    }

    package func callMethod(_ name: Symbol, mutating receiver: inout Value, arguments: inout [Argument]) throws
        -> Value?
    {
        try reportingThrows { try invokeMethodIfPresent(name, on: &receiver, &arguments)?.unwrapped }.map(relying)
    }

    /// A property, or a static one of a `.type`; nil when there is none. `_x` and `$x` work too.
    package func member(_ name: Symbol, of value: Value) throws -> Value? {
        try reportingThrows { try memberIfPresent(name, of: value.unwrapped)?.unwrapped }.map(relying)
    }

    /// Whether source declares a property or method of this name for the value, in its type or an extension.
    package func declares(_ name: Symbol, on value: Value) -> Bool {
        if case .type(let type) = value { return memberTable(of: type).statics[name] != nil }
        return memberTable(of: value.unwrapped).members[name] != nil
    }

    /// Reads along the steps of a key path.
    package func get(_ steps: [MemberChain.Step], of value: Value) throws -> Value {
        try forHost { try follow(steps[...], from: value) }
    }

    /// Writes along the steps of a key path. The new value takes the type of the property.
    package func set(_ steps: [MemberChain.Step], of value: inout Value, to newValue: Value) throws {
        try reportingThrows { _ = try access(steps[...], of: &value, type: nil, .assign(newValue)) }
    }

    /// Makes an instance of a declared type.
    package func instantiate(_ type: DeclaredType, _ arguments: [Argument] = []) throws -> Value {
        var arguments: [Argument] = arguments
        return try call(.type(.declared(type)), arguments: &arguments)
    }

    /// The value as a host type, resolving `.member` chains; nil when it is not one.
    package func convert<T: ValueConvertible>(_ value: Value, to type: T.Type = T.self) throws -> T? {
        try reportingThrows { try T.convert(relying(on: value.unwrapped), in: self) }
    }

    /// Resolves a chain among the statics of a library type or protocol and source's extensions of it.
    ///
    /// Nil, with no warning, when the type has no such first member.
    package func resolve(_ chain: MemberChain, as typeName: Symbol) throws -> Value? {
        try resolve(chain, as: library.types[typeName].map { .native($0) } ?? .unresolved(typeName.text))?.unwrapped
    }

    /// The elements of any sequence; nil when the value is none. An unknown value is empty.
    package func elements(of value: Value) throws -> ValueSequence? {
        try reportingThrows { try sequence(value.unwrapped) }
    }

    /// Whether the value's type is, inherits from or conforms to the type or protocol of this name.
    package func conforms(_ value: Value, to name: Symbol) -> Bool {
        if case .type(let type) = value { return memberTable(of: type).names[name] != nil }
        return memberTable(of: value.unwrapped).names[name] != nil
    }

    /// Evaluates an expression from outside any file. With a `receiver`, it sees that value's members as `self`.
    package func evaluate(_ expression: LooseExpression, self receiver: Value? = nil) throws -> Value {
        try evaluateKeepingOptional(expression, self: receiver).unwrapped
    }

    /// What Swift's `print` would write for the expression.
    package func printed(_ expression: LooseExpression, self receiver: Value? = nil) throws -> String {
        try reportingThrows { try describe(try evaluateKeepingOptional(expression, self: receiver)) }
    }

    /// Runs the top-level statements of each file in order, as `swift` would, so that the two can be compared.
    package func runTopLevelCode() throws {
        for file in program.parsedFiles {
            guard let script = file.script else { continue }
            _ = try reportingThrows { try finish(script.code(in: program), self: .void) }
        }
        try runClock { false }
    }

    private func evaluateKeepingOptional(_ expression: LooseExpression, self receiver: Value?) throws -> Value {
        let code: Code = expression.code(in: program, scope: receiver?.declaredType?.declaration.inner)
        return try reportingThrows { try finish(code, self: receiver ?? .void) }
    }

    private func forHost(_ work: () throws -> Value) throws -> Value {
        relying(on: try reportingThrows(work).unwrapped)
    }

    private func reportingThrows<Output>(_ work: () throws -> Output) throws -> Output {
        let outer: SourcePosition = position
        defer { position = outer }
        do {
            return try work()
        } catch let error as ThrownError {
            throw RuntimeError(.thrown, "uncaught error: \(try describe(error.value))", at: error.position)
        }
    }
}
