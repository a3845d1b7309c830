import ReflowInterpreter
import ReflowLayout

/// A view that reflow cannot run may have been given SwiftUI content, which is then shown in its place.
extension Scope {
    static let wrapperOutcome: String = "the content that it was given stands in its place"

    /// Nil when none of `given` is a view, or a closure that makes some.
    func content(ofWrapper name: String, among given: [Value], because reason: String) throws -> [Element]? {
        var elements: [Element] = []
        for (index, value) in given.map(\.unwrapped).enumerated() {
            if case .function(let function) = value, interpreter.makesViews(function) {
                let argument = Value.unknown(Unknown(name: name, position: site.position))
                elements += try child(index).build(
                    function, Array(repeating: argument, count: function.parameterCount ?? 0))
            } else if isContent(value) {
                elements += try child(index).expand(value)
            }
        }
        guard !elements.isEmpty else { return nil }
        warn(
            .placeholder, "\(name) \(reason), so \(Self.wrapperOutcome)",
            advice: "`doctor stand-ins` writes a SwiftUI version to start from", missing: name)
        var scope: Scope = self
        scope.site.name = Symbol(name)
        return [scope.view(.container, .stack(Stack(.vertical)), elements, isEstimated: true)]
    }

    /// For a type that a protocol from an absent package makes a view, what its own `body` or `body(props:)` gives.
    func guessedBody(of value: Value, named name: String) throws -> [Element]? {
        guard interpreter.declares("body", on: value) else { return nil }
        let advice: String = "load the source that declares its protocol"
        guard let argument = try interpreter.sampleArgument(ofMethod: "body", on: value) else {
            warn(.unknownValue, "the protocol of \(name) is not known, so it is taken to be a view", advice: advice)
            return try instantiate(value, isView: true)
        }
        do {
            let elements: [Element] = try instantiate(value, calling: "body", argument)
            warn(
                .sampleValue, "the protocol of \(name) is not known, so its body is given made-up values",
                advice: advice)
            return elements
        } catch let error as RuntimeError where error.kind == .trap {
            return nil
        }
    }

    /// Colours, images and texts are views too, but a wrapper takes them as settings.
    private func isContent(_ value: Value) -> Bool {
        switch value {
        case .built: true
        case .native(let box) where ["Color", "Image", "Text"].contains(box.typeName): false
        case .native, .record: interpreter.conforms(value, to: "View") && !interpreter.conforms(value, to: "ShapeStyle")
        default: false
        }
    }
}
