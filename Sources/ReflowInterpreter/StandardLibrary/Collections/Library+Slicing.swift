extension Library {
    static func addSlicing(to type: inout NativeMembers) {
        type.method("prefix") { call in
            if let count: Int = try call.optional() {
                return try call.slice(try call.interpreter.prefix(try call.checkedCount(count), of: call.receiver))
            }
            if let end: Int = try call.optional("upTo") { return try call.slice(to: end) }
            if let last: Int = try call.optional("through") { return try call.slice(to: last &+ 1) }
            let test: (Value) throws -> Bool = try call.predicate(closure: "while")
            var elements: [Value] = []
            try call.each { (element: Value) in
                guard try test(element) else { return false }
                elements.append(element)
                return true
            }
            return try call.slice(elements)
        }
        type.method("suffix") { call in
            if let start: Int = try call.optional("from") { return try call.slice(from: start) }
            let count: Int = try call.checkedCount(try call.required())
            return try call.slice(Array(call.elements().suffix(count)))
        }
        type.method("dropFirst") { try $0.slice(Array($0.elements().dropFirst($0.checkedCount($0.optional() ?? 1)))) }
        type.method("dropLast") { try $0.slice(Array($0.elements().dropLast($0.checkedCount($0.optional() ?? 1)))) }
        type.method("drop") { try $0.slice(Array($0.elements().drop(while: $0.predicate(closure: "while")))) }
        type.method("split") { call in
            let limit: Int = try call.checkedCount(try call.optional("maxSplits") ?? Int.max)
            let omitsEmpty: Bool = try call.optional("omittingEmptySubsequences") ?? true
            let test: (Value) throws -> Bool = try call.predicate("separator", closure: "whereSeparator")
            let parts: [ArraySlice<Value>] = try call.elements().split(
                maxSplits: limit, omittingEmptySubsequences: omitsEmpty, whereSeparator: test)
            return .array(try parts.map { try call.slice(Array($0)) })
        }
    }
}
