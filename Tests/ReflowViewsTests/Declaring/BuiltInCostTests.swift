import Testing

@testable import ReflowInterpreter
@testable import ReflowViews

/// Runs every built-in that has a signature on large receivers and arguments, with few steps to spend.
///
/// Time is not measured. A built-in that crashes or works without end shows by itself, and one that makes a large value
/// has to have been stopped first.
@Suite struct BuiltInCostTests {
    private static let library = Vocabulary.library
    private static let size = 20_000
    private static let stepLimit = 2_000

    private static let text = Value.string(String(repeating: "é1 ", count: size))
    private static let numbers = Value.array((0..<size).map(Value.int))
    private static let large: [Value] = [
        text, .substring(text.asString?.dropFirst() ?? ""),
        .character(Character("a" + String(repeating: "\u{301}", count: size))), numbers,
        .array((0..<size).map(Value.int), ArrayForm(element: nil, sliceStart: 1)), .set(table), .dictionary(table),
        (0..<Int.max).asValue, (Int.min...Int.max).asValue,
        ValueRange(lower: .int(0), upper: nil, isClosed: true).asValue,
        .int(.max), .int(.min), .sized(-1, .uint64), .double(1e300), .double(.nan), .float(.infinity),
        .wrapped(numbers),
    ]

    private static let table: ValueTable = {
        var table = ValueTable()
        for number in 0..<size { table.set(.int(number), for: .int(number), hash: UInt64(number)) }
        return table
    }()

    @Test(arguments: Set(library.types.values.map(\.name.text)).sorted())
    func membersAreCharged(typeName: String) throws {
        let type = try #require(Self.library.types[Symbol(typeName)])
        LargeStack.run {
            let owner = Value.type(.native(type))
            var receivers = Self.large.filter { interpreter().conforms($0, to: type.name) }
            receivers += [try? interpreter().sample(of: .native(type))].compactMap { $0?.isUnknown == false ? $0 : nil }
            for method in Self.methods(of: type.members.statics) {
                let made = check(method, of: typeName, on: owner).filter { interpreter().conforms($0, to: type.name) }
                receivers += made.prefix(receivers.count < 3 ? 1 : 0)
            }
            for method in Self.methods(of: type.members.instance) + type.members.subscripts.map(\.get) {
                for receiver in receivers.prefix(type.name == "Any" ? 20 : 6) {
                    check(method, of: typeName, on: receiver)
                }
            }
        }
    }

    @Test func functionsAreCharged() {
        LargeStack.run { for method in Self.library.functions.values.joined() { check(method, of: "", on: .void) } }
    }

    @Test func everySignatureParses() {
        let members = Self.library.types.values.flatMap {
            Self.methods(of: $0.members.statics) + Self.methods(of: $0.members.instance)
        }
        let all = (members + Self.library.functions.values.joined()).compactMap(\.declaration)
        #expect(all.count > 1_000)
        #expect(all.filter { $0.text != $0.name.text && !$0.isWellFormed }.map(\.text) == [])
    }

    private static func methods(of side: NativeMembers.Side) -> [NativeMembers.Method] {
        side.methods.values.joined() + side.properties.values.map(\.get)
    }

    private func interpreter() -> Interpreter {
        var limits = Limits()
        limits.steps = Self.stepLimit
        return Interpreter(program: Self.program, library: Self.library, limits: limits)
    }

    private static let program = Program(files: [])

    /// Calls it with small arguments, and then with each argument large in turn. Gives the results.
    @discardableResult
    private func check(_ method: NativeMembers.Method, of owner: String, on receiver: Value) -> [Value] {
        let parameters = method.declaration?.signature?.parameters ?? []
        let choices = parameters.map(values)
        let small = zip(parameters, choices).map { $0.isOptional && !$0.isVariadic ? nil : $1.first }
        var calls = [small]
        for (index, values) in choices.enumerated() {
            calls += values.dropFirst().map { Array(small[..<index]) + [$0] + small[(index + 1)...] }
        }
        return calls.compactMap { values in
            var arguments = zip(parameters, values).compactMap { parameter, value in
                value.map { Argument($0, label: parameter.label) }
            }
            var receiver = receiver
            let inputs = Set(([receiver] + arguments.map(\.value)).map(Self.storage))
            let name = method.declaration?.name ?? ""
            guard let result = try? interpreter().attempt(method, name, on: &receiver, &arguments) else { return nil }
            // Changing a large value in place is charged where the interpreter sees it copied.
            if !inputs.contains(Self.storage(of: result)), result.native((any NativeValue).self) == nil {
                #expect(result.bulk <= Self.stepLimit * 12, "\(owner).\(method.declaration?.text ?? "")")
            }
            return result.unwrapped
        }
    }

    /// A small value for a parameter, and then large ones.
    private func values(for parameter: FunctionParameter) -> [Value] {
        guard let written = parameter.type, !written.isFunction else {
            return [.function(Function { _ in .bool(true) })]
        }
        let interpreter = interpreter()
        let type = interpreter.resolve(written).nonOptional
        switch type.primitive {
        case .int: return [.int(1), .int(.max), .int(.min), .int(Self.size * 100)]
        case .double: return [.double(1), .double(1e300), .double(-.infinity), .double(.nan)]
        case .string: return [.string("1"), Self.text]
        case .bool: return [.bool(true)]
        case nil:
            let sample = (try? interpreter.sample(of: type)).flatMap { $0.isUnknown ? nil : $0 }
            return [sample ?? .int(1), .string("1"), Self.text, Self.numbers, (0..<Int.max).asValue, .int(.max)]
        }
    }

    /// What a value shares with those that it was cut from.
    private static func storage(of value: Value) -> Int {
        switch value.unwrapped {
        case .string(let text): text.storageAddress
        case .literal(let literal): literal.text.storageAddress
        case .substring(let part): part.base.storageAddress
        case let other: other.storageAddress
        }
    }
}
