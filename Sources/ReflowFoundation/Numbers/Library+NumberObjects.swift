import Foundation
import ReflowInterpreter

/// An `NSNumber`. Source holds the plain number, to which it would bridge.
struct Number: ValueConvertible {
    let asValue: Value
    let object: NSNumber

    static func convert(_ value: Value, in interpreter: Interpreter) -> Number? {
        if let parsed: ParsedNumber = value.native() { return convert(parsed.plain, in: interpreter) }
        let object: NSNumber? =
            switch value {
            case .bool(let flag): NSNumber(value: flag)
            case .float(let number): NSNumber(value: number)
            case .native: value.native(Decimal.self).map { NSDecimalNumber(decimal: $0) }
            default: value.asInt.map { NSNumber(value: $0) } ?? value.asDouble.map { NSNumber(value: $0) }
            }
        return object.map { Number(asValue: value.settled, object: $0) }
    }

    var double: Double { asValue.native(Decimal.self)?.double ?? object.doubleValue }

    /// Toward zero, and as near as an `Int` gets.
    var integer: Int {
        asValue.asInt ?? Int(exactly: double.rounded(.towardZero)) ?? (double.isNaN ? 0 : double < 0 ? .min : .max)
    }
}

extension Number {
    init(_ object: NSNumber) {
        let isWhole: Bool = !"fd".utf8.contains(UInt8(truncatingIfNeeded: object.objCType.pointee))
        self.init(asValue: isWhole ? .int(object.intValue) : .double(object.doubleValue), object: object)
    }
}

/// `NSNull`, as JSON's `null` is read.
struct Null: NativeValue, Equatable {
    static let typeName: Symbol = "NSNull"

    var nativeDescription: String { "<null>" }
}

extension Library {
    mutating func addNumberObjects() {
        bridge("NSNumber", as: Number.self) { type in
            type.members.initializer(
                "init(value: Any); init(integerLiteral: Int); init(floatLiteral: Double); init(booleanLiteral: Bool)"
            ) { try ($0.required($0.arguments.first?.label) as Number).asValue }
            type.property("doubleValue: Double") { $0.double }
            type.property("floatValue: Float") { Float($0.double) }
            type.property("intValue: Int; int64Value: Int; integerValue: Int") { $0.integer }
            type.property("boolValue: Bool") { $0.double != 0 }
            type.property("stringValue: String") { $0.text }
            type.dependentProperty("decimalValue: Decimal") { Decimal.adapt(.double($0.double), in: $1) ?? .nan }
        }
        for name in ["Int", "Double", "Float", "Bool"] as [Symbol] { define(name, conformances: ["NSNumber"]) }
        bridge("Decimal", as: Decimal.self) { $0.property("decimalValue: Decimal") { $0 } }
        bridge("Double", as: Double.self) { type in
            type.initializer("init(truncating number: NSNumber)") { try ($0.required("truncating") as Number).double }
        }
        bridge("Int", as: Int.self) { type in
            type.initializer("init(truncating number: NSNumber)") { try ($0.required("truncating") as Number).integer }
        }
        bridge(Null.self, conformances: ["Hashable"]) { $0.initializer("init()") { _ in Null() } }
    }
}

extension Number {
    /// What `%@` writes.
    var text: String { asValue.asBool == nil ? object.description : String(integer) }
}
