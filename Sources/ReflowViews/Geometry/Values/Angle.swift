import ReflowInterpreter

struct Angle: NativeValue, Equatable {
    static let typeName: Symbol = "Angle"

    var radians: Double

    init(radians: Double) { self.radians = radians }

    init(degrees: Double) { radians = degrees * .pi / 180 }

    var degrees: Double {
        get { radians * 180 / .pi }
        set { self = Angle(degrees: newValue) }
    }

    static func define(_ type: inout NativeMembers) {
        type.constant("zero", Angle(radians: 0))
        type.initializer("init(degrees: Double); init(radians: Double); init()") { call in
            if let degrees: Double = try call.optional("degrees") { return Angle(degrees: degrees).asValue }
            return Angle(radians: try call.optional("radians") ?? 0).asValue
        }
        type.staticMethod("degrees(_ degrees: Double)") { Angle(degrees: try $0.optional() ?? 0).asValue }
        type.staticMethod("radians(_ radians: Double)") { Angle(radians: try $0.optional() ?? 0).asValue }
        type.field("degrees", \Angle.degrees)
        type.field("radians", \Angle.radians)
        let operations: KeyValuePairs<Symbol, @Sendable (Double, Double) -> Double> = [
            "+": (+), "-": (-), "*": (*), "/": (/),
        ]
        for (symbol, combine) in operations {
            let prefixed = symbol == "-" ? "; - (operand: Angle)" : ""
            type.operation("\(symbol) (left: Angle, right: Angle)" + prefixed) { call in
                let operands: [Double] = try call.rest().map {
                    try $0.value.asDouble ?? call.interpreter.convert($0.value, to: Angle.self)?.radians ?? 0
                }
                return Angle(radians: combine(operands.count == 2 ? operands[0] : 0, operands.last ?? 0)).asValue
            }
        }
        type.operation("< (left: Angle, right: Angle) -> Bool") {
            .bool(try $0.required(nil, as: Angle.self).radians < $0.required(nil, as: Angle.self).radians)
        }
    }
}
