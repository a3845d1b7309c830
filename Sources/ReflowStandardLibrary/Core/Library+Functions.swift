import ReflowInterpreter

extension Library {
    mutating func addFunctions() {
        addPrinting()
        addTraps()
        function(
            "min<T: Comparable>(_ x: T, _ y: T, _ rest: T...) -> T; max<T: Comparable>(_ x: T, _ y: T, _ rest: T...) -> T"
        ) { call in
            var values: [Value] = call.rest().map(\.value.unwrapped)
            if let unknown = values.first(where: \.isUnknown) { return unknown }
            try call.interpreter.unify(&values)
            if values.contains(where: { if case .double = $0 { true } else { false } }) {
                let model: Value = values.first { if case .float = $0 { true } else { false } } ?? .double(0)
                values = try values.map { try call.interpreter.coerce($0, like: model) }
            }
            let wantsLeast: Bool = call.name == "min"
            return try values.dropFirst().reduce(values[0]) { best, next in
                // Swift's `max` asks `>=`, which no NaN satisfies.
                if next.asDouble?.isNaN == true || best.asDouble?.isNaN == true { return best }
                return try call.interpreter.isLess(next, best) == wantsLeast ? next : best
            }
        }
        function("swap<T>(_ a: inout T, _ b: inout T)", cost: .constant) { call in
            _ = call.rest()
            call.arguments.swapAt(0, 1)
            return .void
        }
        function("type(of: Any)", cost: .constant) { call in
            _ = call.value("of")
            let type: RuntimeType = call.interpreter.type(ofArgument: 0, of: call)
            if !type.isConcrete || type.name == "Any" {
                call.interpreter.warn("cannot tell all of this value's type, so Any stands in")
            }
            return .type(type)
        }
        function(
            "withExtendedLifetime<T>(_ _: Any, _ body: () -> T) -> T; autoreleasepool<T>(invoking: () -> T) -> T",
            cost: .constant
        ) { call in
            if call.name == "withExtendedLifetime" { _ = call.value() }
            return try call.interpreter.invoke(call.closure("invoking") ?? call.requiredClosure())
        }
        function("withoutActuallyEscaping(_ closure: Any, do: (Any) -> Output)") {
            let closure: Value = try $0.requiredValue()
            return try $0.interpreter.invoke($0.requiredClosure("do"), with: closure)
        }
        function("isKnownUniquelyReferenced(_ object: inout some AnyObject) -> Bool") { call in
            _ = call.value()
            // Copying is always safe, and gives the same values.
            return .bool(false)
        }
    }

    private mutating func addPrinting() {
        let parameters: String = #"(_ items: Any..., separator: String = " ", terminator: String = "\n""#
        for name in ["print", "debugPrint"] {
            function("\(name)\(parameters)); \(name)\(parameters), to: inout some TextOutputStream)") { call in
                let interpreter: Interpreter = call.interpreter
                let (separator, terminator): (String, String) = (
                    try call.required("separator"), try call.required("terminator")
                )
                let items: [Value] = call.rest().filter { $0.label == nil }.map(\.value)
                let describe = call.name == "print" ? interpreter.describe : interpreter.debugDescribe
                // What is only printed reaches nothing on show.
                let parts: [String] = try items.map { item in
                    if case .unknown(let unknown) = item, !call.has("to") { unknown.name } else { try describe(item) }
                }
                try interpreter.allocate(parts.reduce(0) { $0 + $1.utf8.count + separator.utf8.count }, bytesEach: 1)
                let text: String = parts.joined(separator: separator) + terminator
                guard call.has("to") else {
                    interpreter.write(output: text)
                    return .void
                }
                var written: [Argument] = [Argument(.string(text))]
                return try interpreter.invokeMethod(
                    "write", on: &call.arguments[call.arguments.count - 1].value, &written)
            }
        }
        function("dump<T>(_ value: T, name _: String? = nil) -> T") { call in
            let value: Value = try call.requiredValue()
            call.interpreter.write(output: try call.interpreter.debugDescribe(value) + "\n")
            return value
        }
    }

    private mutating func addTraps() {
        let place: String = #"_ message: String = "", file _: StaticString = "", line _: UInt = 0"#
        for name in ["fatalError", "preconditionFailure", "assertionFailure"] {
            function("\(name)(\(place))") { call in
                let message: String = call.value()?.asString ?? "no message"
                return try call.interpreter.failAssertion(
                    "\(name): \(message)", isDebugOnly: name == "assertionFailure")
            }
        }
        for name in ["precondition", "assert"] {
            function("\(name)(_ condition: Bool, \(place))") { call in
                let condition: Value = try call.requiredValue()
                let message: String? = call.value()?.asString
                guard condition.asBool == false else { return .void }
                return try call.interpreter.failAssertion(
                    "\(name) failed: \(message ?? "no message")", isDebugOnly: name == "assert")
            }
        }
    }
}
