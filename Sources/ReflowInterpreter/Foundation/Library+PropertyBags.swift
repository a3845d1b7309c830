extension Library {
    /// Defines a type whose initializer's labels are its properties, and which takes any other property too.
    mutating func defineBag(
        _ name: Symbol, hasOptionals: Bool = false, conformances: [Symbol] = [],
        _ definition: @escaping Definition = { _ in }
    ) {
        define(name, conformances: conformances) { type in
            type.initializer { call in
                var bag: PropertyBag = PropertyBag(name)
                for argument in call.arguments { bag.properties[argument.label?.text ?? ""] = argument.value }
                return bag.asValue
            }
            type.dynamicMember { call in
                let value: Value = try call.this(PropertyBag.self)[call.name.text] ?? .null
                return hasOptionals ? value.asOptional : value
            } set: { call, value in
                var bag: PropertyBag = try call.this()
                try call.interpreter.charge(bag.properties.count)
                bag.properties[call.name.text] = value.settled
                call.receiver = bag.asValue
            }
            definition(&type)
        }
    }
}
