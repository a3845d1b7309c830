import Foundation
import ReflowInterpreter

/// A unit, such as `UnitLength.meters`.
struct UnitValue: NativeValue, Equatable {
    static let typeName: Symbol = "Dimension"

    /// Its dimension, such as `UnitLength`.
    let typeName: Symbol
    let name: String
    let unit: Dimension
    /// Its identifier in CLDR, if it has one.
    let identifier: String?

    var nativeDescription: String { unit.symbol }

    static func == (left: UnitValue, right: UnitValue) -> Bool { left.name == right.name }
}

/// A `Measurement`.
struct Quantity: NativeValue {
    static let typeName: Symbol = "Measurement"

    var value: Double
    let unit: UnitValue

    var nativeDescription: String { "\(value) \(unit.unit.symbol)" }

    /// Swift's types keep dimensions apart, so another one is a mismatch.
    func converted(to other: UnitValue) throws -> Quantity {
        guard other.typeName == unit.typeName else { throw Call.Mismatch() }
        return Quantity(value: Measurement(value: value, unit: unit.unit).converted(to: other.unit).value, unit: other)
    }

    /// Both in one unit: their own if they share it, or else the base unit.
    func aligned(with other: Quantity) throws -> (Quantity, Quantity) {
        guard unit != other.unit, let base = UnitValue.all.first(where: { $0.typeName == unit.typeName }) else {
            return (self, other)
        }
        return try (converted(to: base), other.converted(to: base))
    }

    func isSame(as other: any NativeValue) -> Bool {
        (other as? Quantity).map { $0.value == value && $0.unit == unit } ?? false
    }
}
