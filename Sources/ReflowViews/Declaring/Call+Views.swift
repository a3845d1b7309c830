import ReflowInterpreter

/// The kinds of argument that many views share.
extension Call {
    /// Takes a title, which is a string or a `Text`, as a view.
    mutating func title(_ label: Symbol? = nil) throws -> Value? {
        guard let argument = peek(label)?.unwrapped else { return nil }
        if case .native(let box) = argument, box.typeName == TextValue.typeName { return value(label)?.unwrapped }
        if argument.isNil { return value(label).flatMap { _ in nil } }
        guard let content = try TextValue.Content(argument, in: interpreter) else { return nil }
        _ = value(label)
        return Value(TextValue(content, at: implicitSite("Text")))
    }

    /// Takes `systemImage:` or `image:` as a view.
    mutating func icon() throws -> Value? {
        let site: Site = implicitSite("Image")
        if let name = value("systemImage") { return Value(ImageValue(symbol: name, at: site)) }
        return try value("image").map { Value(try ImageValue(asset: $0, at: site, in: interpreter)) }
    }

    /// Takes a view builder's closure, or a view passed as it is, as a view that is built when it is expanded.
    mutating func content(_ label: Symbol? = "content") -> Value? {
        if let function = closure(label) { return ViewValue.opaque(at: position) { try $0.build(function) } }
        return label.flatMap { value($0) }
    }

    /// Takes a length, leaving out one that no layout could use.
    mutating func length(_ label: Symbol? = nil, allowsInfinity: Bool = false) throws -> Double? {
        guard let length: Double = try optional(label) else { return nil }
        if length.isFinite || allowsInfinity && length == .infinity { return length }
        interpreter.warn("\(name) ignores \(label?.text ?? "a length") of \(length)", at: position)
        return nil
    }

    /// `required`, for where the type cannot be inferred.
    mutating func required<T: ValueConvertible>(_ label: Symbol?, as type: T.Type) throws -> T { try required(label) }
}
