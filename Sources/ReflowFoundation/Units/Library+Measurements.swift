import Foundation
import ReflowInterpreter

extension Library {
    mutating func addMeasurements() {
        // No two units share a name, so `.meters` needs no dimension.
        bridge(UnitValue.self, conformances: ["Hashable"]) { type in
            for unit in UnitValue.all { type.constant("\(unit.name): \(unit.typeName)", unit) }
            type.property("symbol: String") { $0.unit.symbol }
        }
        alias("Unit", for: UnitValue.typeName)
        for (name, units) in UnitValue.dimensions {
            bridge(name, as: UnitValue.self, conformances: [UnitValue.typeName]) { type in
                type.staticMethod("baseUnit() -> \(name)") { _ in units().first?.asValue ?? .null }
            }
        }
        define(Quantity.typeName, generics: ["UnitType"])
        bridge(Quantity.self, conformances: ["Hashable", "Comparable"]) { type in
            type.initializer("init(value: Double, unit: Dimension)") {
                try Quantity(value: $0.required("value"), unit: $0.required("unit"))
            }
            type.field("value: Double", \.value)
            type.property("unit: Dimension") { $0.unit }
            type.method("converted(to unit: Dimension) -> Measurement", inPlace: "convert") {
                try $0.converted(to: $1.required("to"))
            }
            type.addArithmetic()
        }
    }
}

extension Bridge<Quantity> {
    fileprivate mutating func addArithmetic() {
        for (symbol, sign) in ["+": 1.0, "-": -1.0] {
            operation("\(symbol) (left: Measurement, right: Measurement) -> Measurement") {
                (left: Quantity, right: Quantity) in
                let (first, second) = try left.aligned(with: right)
                return Quantity(value: first.value + sign * second.value, unit: first.unit)
            }
        }
        operation("* (left: Measurement, right: Double) -> Measurement") { (left: Quantity, right: Double) in
            Quantity(value: left.value * right, unit: left.unit)
        }
        operation("* (left: Double, right: Measurement) -> Measurement") { (left: Double, right: Quantity) in
            Quantity(value: left * right.value, unit: right.unit)
        }
        operation("/ (left: Measurement, right: Double) -> Measurement") { (left: Quantity, right: Double) in
            Quantity(value: left.value / right, unit: left.unit)
        }
        operation("< (left: Measurement, right: Measurement) -> Bool") { (left: Quantity, right: Quantity) in
            let (first, second) = try left.aligned(with: right)
            return first.value < second.value
        }
        operation("== (left: Measurement, right: Measurement) -> Bool") { (left: Quantity, right: Quantity) in
            let (first, second) = try left.aligned(with: right)
            return first.value == second.value
        }
    }
}
