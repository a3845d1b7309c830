import Foundation
import ReflowInterpreter

/// Declares the members of a class that source holds as an `Object`, in terms of the real instance.
struct ObjectBridge<Real: AnyObject & SendableMetatype> {
    typealias Output = ValueConvertible & SendableMetatype

    /// Making a formatter ready takes about as long as this many steps.
    static var setUpCost: Int { 600 }

    var members: NativeMembers

    mutating func setting<Field: Output>(
        _ declaration: String, _ path: ReferenceWritableKeyPath<Real, Field> & Sendable
    ) {
        setting(declaration, get: { $0[keyPath: path] }, set: { $0[keyPath: path] = $1 })
    }

    /// A number of digits or the like. ICU takes no more than 999.
    mutating func count(_ name: String, _ path: ReferenceWritableKeyPath<Real, Int> & Sendable) {
        setting("\(name): Int", get: { $0[keyPath: path] }, set: { $0[keyPath: path] = min(max($1, 0), 999) })
    }

    mutating func setting<Field: Output>(
        _ declaration: String, get: @escaping @Sendable (Real) -> Field, set: @escaping @Sendable (Real, Field) -> Void
    ) {
        members.property(declaration, isMutating: false) { call in
            try call.this(Object.self).using(call.interpreter, get).asValue
        } set: { call, value in
            try call.interpreter.charge(Self.setUpCost + value.bulk)
            guard let field: Field = try call.interpreter.setting(value, of: call.name) else { return }
            try call.this(Object.self).set(call.name, to: field.asValue, in: call.interpreter) { set($0, field) }
        }
    }

    mutating func method<Made: Output>(
        _ declarations: String, cost: Cost = .weighted(16),
        _ body: @escaping @Sendable (Real, inout Call) throws -> Made
    ) {
        members.method(declarations, cost: cost) { call in
            try call.interpreter.charge(Interpreter.formattingCost)
            return try call.this(Object.self).using(call.interpreter) { try body($0, &call) }.asValue
        }
    }
}

extension Library {
    mutating func bridge<Real>(
        class name: Symbol, conformances: [Symbol] = [], make: @escaping @Sendable (Locale) -> Real,
        members body: @escaping @Sendable (inout ObjectBridge<Real>) -> Void
    ) {
        define(name, conformances: conformances + ["AnyObject"]) { members in
            var bridge = ObjectBridge<Real>(members: members)
            bridge.members.initializer("init()") { call in
                try call.interpreter.charge(ObjectBridge<Real>.setUpCost)
                return Value(Object(name, in: call.interpreter) { make($0) })
            }
            body(&bridge)
            members = bridge.members
        }
    }
}
