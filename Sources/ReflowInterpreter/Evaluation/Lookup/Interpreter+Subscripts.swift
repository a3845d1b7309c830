/// Reading subscripts.
extension Interpreter {
    package func index(_ receiver: Value, _ arguments: [Argument]) throws -> Value {
        switch receiver {
        case .array(let elements, let form):
            if form?.sliceStart == nil, arguments.count == 1, arguments[0].label == nil,
                let index = arguments[0].value.asInt
            {
                return elements[try checked(index, count: elements.count)]
            }
        case .unknown: return receiver
        case .wrapped(let inner): return try index(inner, arguments)
        case .implicit(let chain): return try extending(chain, by: .index(arguments))
        default: break
        }
        if arguments.count == 1, case .keyPath(let path) = arguments[0].value.unwrapped, arguments[0].label == "keyPath"
        {
            // Of namesakes in several modules, it means the one that the file which wrote it sees.
            guard path.position.file != position.file, path.position.file >= 0, path.position.line > 0 else {
                return try follow(path.steps[...], from: receiver)
            }
            return try at(path.position) { try follow(path.steps[...], from: receiver) }
        }
        var arguments: [Argument] = arguments
        var receiver: Value = receiver
        if let declaration = try declaredSubscript(of: receiver, arguments) {
            return try run(declaration, self: &receiver, arguments: &arguments)
        }
        for native in side(of: receiver).table.natives {
            for accessor in native.content.subscripts {

                if let value = try attempt(accessor.get, .subscripting, on: &receiver, &arguments) { return value }
            }
        }
        return mismatch("a subscript of \(type(of: receiver).name)", arguments)
    }

    func declaredSubscript(of receiver: Value, _ arguments: [Argument]) throws -> FunctionDeclaration? {
        guard let group = declaredMembers(.subscripting, of: receiver) else { return nil }
        let table: MemberTable = side(of: receiver).table
        let hasRival: Bool = table.natives.contains { !$0.content.subscripts.isEmpty }
        return try overload(
            group.functions, arguments, on: receiver, by: table.type == nil ? .certain : hasRival ? .plausible : .labels
        )
    }

    /// The argument for a declared `subscript(dynamicMember:)`, if the receiver has one.
    func dynamicArguments(for name: Symbol, of receiver: Value) -> [Argument]? {
        let parameter: FunctionParameter? = declaredMembers(.subscripting, of: receiver)?.functions
            .compactMap(\.parameters.first).first { $0.label == .dynamicMember }
        guard let parameter else { return nil }
        let key: Value =
            parameter.type?.primitive == .string
            ? .string(name.text) : .keyPath(MemberChain([.member(name)], at: position))
        return [Argument(key, label: .dynamicMember)]
    }

    package func checked(_ index: Int, count: Int) throws -> Int {
        guard index >= 0, index < count else { throw trap("index \(index) is out of range for a count of \(count)") }
        return index
    }
}
