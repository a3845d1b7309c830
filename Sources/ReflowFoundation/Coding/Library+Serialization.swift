import Foundation
import ReflowInterpreter

extension JSONSerialization.ReadingOptions: Choice {
    package static let choices: Choices<Self> = Choices(
        "JSONSerialization.ReadingOptions",
        [
            "mutableContainers": [], "mutableLeaves": [], "fragmentsAllowed": .fragmentsAllowed,
            "allowFragments": .fragmentsAllowed,
        ])
}

extension JSONSerialization.WritingOptions: Choice {
    package static let choices: Choices<Self> = Choices(
        "JSONSerialization.WritingOptions",
        [
            "prettyPrinted": .prettyPrinted, "sortedKeys": .sortedKeys, "fragmentsAllowed": .fragmentsAllowed,
            "withoutEscapingSlashes": .withoutEscapingSlashes,
        ])
}

extension Library {
    mutating func addSerialization() {
        define(options: JSONSerialization.ReadingOptions.self)
        define(options: JSONSerialization.WritingOptions.self)
        bridge("JSONSerialization", as: Value.self) { type in
            type.staticMethod(
                "jsonObject(with data: Data, options: JSONSerialization.ReadingOptions = []) -> Any",
                cost: .weighted(24)
            ) { call in
                let (data, options): (Data, JSONSerialization.ReadingOptions) = try (
                    call.required("with"), call.required("options")
                )
                return try call.interpreter.value(
                    ofObject: call.interpreter.rethrowing {
                        try JSONSerialization.jsonObject(with: data, options: options)
                    })
            }
            type.staticMethod("isValidJSONObject(_ object: Any) -> Bool") { call in
                try call.interpreter.object(for: call.required(), depth: 0).map(JSONSerialization.isValidJSONObject)
                    ?? false
            }
            type.staticMethod(
                "data(withJSONObject object: Any, options: JSONSerialization.WritingOptions = []) -> Data"
            ) { call in
                let options: JSONSerialization.WritingOptions = try call.required("options")
                guard let object = try call.interpreter.object(for: call.required("withJSONObject"), depth: 0),
                    JSONSerialization.isValidJSONObject(options.contains(.fragmentsAllowed) ? [object] : object)
                else { throw call.interpreter.trap("JSONSerialization is given a value that JSON cannot hold") }
                return try call.interpreter.rethrowing {
                    try JSONSerialization.data(withJSONObject: object, options: options.union(.sortedKeys))
                }
            }
        }
        bridge("PropertyListSerialization", as: Value.self) { type in
            type.staticMethod(
                "propertyList(from data: Data, options _: Any = [], format _: Any?) -> Any", cost: .weighted(24)
            ) { call in
                let data: Data = try call.required("from")
                return try call.interpreter.value(
                    ofObject: call.interpreter.rethrowing {
                        try PropertyListSerialization.propertyList(from: data, format: nil)
                    })
            }
        }
    }
}

extension Interpreter {
    /// What one of Foundation's parsers made, as source's values.
    func value(ofObject object: Any) throws -> Value {
        try charge(8)
        return try nested {
            switch object {
            case let text as String: return .string(text)
            case let list as [Any]: return try .array(list.map(value(ofObject:)))
            case let table as [String: Any]:
                return try makeDictionary(
                    table.sorted { $0.key < $1.key }.map { try (.string($0), value(ofObject: $1)) })
            case let date as Date: return date.asValue
            case let data as Data: return data.asValue
            case let number as NSNumber:
                return number.objCType.pointee == CChar(UInt8(ascii: "c"))
                    ? .bool(number.boolValue) : ParsedNumber(plain: Number(number).asValue).asValue
            default: return Null().asValue
            }
        }
    }

    /// Nil for a value that JSON cannot hold.
    fileprivate func object(for value: Value, depth: Int) throws -> Any? {
        try charge(20 + value.bulk)
        guard depth < 500 else { return nil }
        func objects(_ values: [Value]) throws -> [Any]? {
            let objects = try values.compactMap { try object(for: $0, depth: depth + 1) }
            return objects.count == values.count ? objects : nil
        }
        switch value.native(ParsedNumber.self)?.plain ?? value.unwrapped.settled {
        case .null: return NSNull()
        case .bool(let flag): return flag
        case .array(let elements, _): return try objects(elements)
        case .dictionary(let table):
            let keys = table.keys.compactMap(\.asString)
            return try objects(table.values).flatMap { keys.count == $0.count ? Dictionary(zip(keys, $0)) { $1 } : nil }
        case let other:
            if other.native(Null.self) != nil { return NSNull() }
            return other.asString.map { $0 as Any } ?? other.asInt.map { $0 as Any } ?? other.asDouble.map { $0 as Any }
        }
    }
}
