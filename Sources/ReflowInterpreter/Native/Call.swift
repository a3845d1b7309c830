/// Host code that source can call.
package typealias NativeFunction = @Sendable (inout Call) throws -> Value

/// A cursor over the arguments of a call to host code. Arguments are found by label, then by type.
package struct Call {
    /// Thrown when the arguments do not fit. The interpreter then tries the next overload, then the type's
    /// `unknownMember` hook, and at last warns and yields an unknown value.
    package struct Mismatch: Error {
        package init() {}
    }

    package let interpreter: Interpreter
    /// The function, method or type, as written.
    package let name: Symbol
    package let position: SourcePosition
    /// `self`; for an initializer or a static member, the type. A mutating method assigns to it.
    package var receiver: Value
    /// All arguments. Assign to one to write to an `inout` parameter.
    package var arguments: [Argument]
    /// For a property wrapper's initializer, the property that it wraps.
    package internal(set) var property: StoredProperty?
    /// Those of the signature that the call was bound to.
    var parameters: [FunctionParameter] = []
    private var taken: UInt64 = 0
    private var onlyPainted: UInt64 = 0

    /// The interpreter makes calls. A host makes one to read the arguments in a `MemberChain`.
    package init(_ name: Symbol, receiver: Value = .void, arguments: [Argument], in interpreter: Interpreter) {
        self.interpreter = interpreter
        self.name = name
        self.position = interpreter.position
        self.receiver = receiver
        self.arguments = arguments
    }

    /// Takes the first unused argument that has this label and is a `T`. An explicit `nil` is taken, and gives nil.
    ///
    /// Without a label, it looks at the first unused unlabelled argument only. Trailing closures need `closure`.
    package mutating func optional<T: ValueConvertible>(_ label: Symbol? = nil) throws -> T? {
        guard let index = index(of: label) else { return nil }
        let value: Value = arguments[index].value.unwrapped
        if value.isNil {
            take(index)
            return nil
        }
        if let result = try T.convert(value, in: interpreter) {
            take(index)
            return result
        }
        if case .implicit(let chain) = value, chain.soleName == "none" { take(index) }
        return nil
    }

    /// Like `optional`, but an absent argument is the signature's default, or else a `Mismatch`. A `Value` may be `.null`.
    package mutating func required<T: ValueConvertible>(_ label: Symbol? = nil) throws -> T {
        let index: Int? = index(of: label)
        guard let value = try index.map({ arguments[$0].value }) ?? defaultValue(for: label),
            let result = try T.convert(value.unwrapped, in: interpreter)
        else { throw Mismatch() }
        if let index { take(index) }
        return result
    }

    /// Takes an argument as it is, whatever its type. An explicit `nil` gives `.null`.
    package mutating func value(_ label: Symbol? = nil) -> Value? {
        guard let index = index(of: label) else { return nil }
        take(index)
        return arguments[index].value
    }

    /// Takes an argument that only colours a picture, so that no size, text or branch depends on it if it is unknown.
    package mutating func paintedValue(_ label: Symbol? = nil) -> Value? {
        if let index = index(of: label) { onlyPainted |= 1 << UInt64(index) }
        return value(label)
    }

    func isOnlyPainted(_ index: Int) -> Bool { onlyPainted & (1 << UInt64(index)) != 0 }

    /// Takes the function with this label, or else the unlabelled trailing closure if that is still unused.
    ///
    /// Ask in the order of the real parameters: `closure("action")`, then `closure("label")`.
    package mutating func closure(_ label: Symbol? = nil) -> Function? {
        if let index = index(of: label), let function = Function.convert(arguments[index].value, in: interpreter) {
            take(index)
            return function
        }
        for index in arguments.indices where arguments[index].isTrailing && arguments[index].label == nil {
            guard !isTaken(index), case .function(let function) = arguments[index].value else { continue }
            take(index)
            return function
        }
        return nil
    }

    package mutating func requiredClosure(_ label: Symbol? = nil) throws -> Function {
        guard let function = closure(label) else { throw Mismatch() }
        return function
    }

    /// Looks at an unused argument without taking it.
    package func peek(_ label: Symbol? = nil) -> Value? { index(of: label).map { arguments[$0].value } }

    package func has(_ label: Symbol) -> Bool { arguments.contains { $0.label == label } }

    /// The receiver as a `T`.
    package func this<T: ValueConvertible>(_ type: T.Type = T.self) throws -> T {
        guard let result = try T.convert(receiver, in: interpreter) else { throw Mismatch() }
        return result
    }

    /// Takes all the arguments that are left, as a variadic parameter does.
    package mutating func rest() -> [Argument] {
        defer { taken = .max }
        return leftovers
    }

    /// Takes an `inout` argument, and gives it the value that `change` leaves.
    package mutating func update<Output>(_ label: Symbol? = nil, _ change: (inout Value) throws -> Output) throws
        -> Output
    {
        guard let index = index(of: label) else { throw Mismatch() }
        take(index)
        return try change(&arguments[index].value)
    }

    var hasLeftovers: Bool { (~taken).trailingZeroBitCount < min(arguments.count, 64) }

    /// The arguments that nothing has taken.
    package var leftovers: [Argument] { arguments.indices.filter { !isTaken($0) }.map { arguments[$0] } }

    private func index(of label: Symbol?) -> Int? {
        for index in arguments.indices where arguments[index].label == label && !isTaken(index) {
            if label != nil || !arguments[index].isTrailing { return index }
        }
        return nil
    }

    private func defaultValue(for label: Symbol?) throws -> Value? {
        try parameters.last { $0.label == label }?.defaultValue.map { try interpreter.run($0, on: .void) }
    }

    func isTaken(_ index: Int) -> Bool { taken & (1 << UInt64(min(index, 63))) != 0 }

    private mutating func take(_ index: Int) { taken |= 1 << UInt64(index) }
}
