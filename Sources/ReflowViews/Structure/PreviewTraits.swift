import ReflowInterpreter
import ReflowLayout

/// The `traits:` of a `#Preview`.
enum PreviewTraits {
    /// The preview inside its fixed layout and its modifiers.
    static func applied(to preview: Value, in interpreter: Interpreter) throws -> Value {
        guard let type = preview.declaredType, type.isSynthesized,
            interpreter.declares(Preview.traitsName, on: preview),
            case .implicit(let list) = try interpreter.member(Preview.traitsName, of: preview)
        else { return preview }
        let traits = list.firstArguments.drop { $0.label != "traits" }.filter { $0.label != "body" }
        return try traits.map(\.value).reduce(preview) { view, trait in
            guard let effect = try effect(of: trait, in: interpreter) else { return view }
            return Value(
                ModifiedView(view, effect, at: Site(name: "traits", position: type.position, isImplicit: true)))
        }
    }

    /// Reads a trait, or the argument of `previewLayout`.
    static func effect(of trait: Value, in interpreter: Interpreter) throws -> Effect? {
        guard case .implicit(let chain) = trait.unwrapped else { return nil }
        var call = Call(chain.firstName ?? "traits", arguments: chain.firstArguments, in: interpreter)
        switch chain.firstName {
        case "fixedLayout", "fixed":
            return .layout(.frame(FixedFrame(width: try call.dimension("width"), height: try call.dimension("height"))))
        case "modifier": return try call.value().flatMap { try effect(ofModifier: $0, in: interpreter) }
        case "landscapeLeft", "landscapeRight": return .signal(SceneSetting { $0.opensInLandscape = true })
        case "portrait", "portraitUpsideDown", "defaultLayout", "device", "sizeThatFitsLayout", "sizeThatFits":
            return nil
        default:
            let own = try interpreter.silently { try interpreter.resolve(chain, as: "PreviewTrait") }
            if let own, own.declaredType != nil { return try effect(ofModifier: own, in: interpreter) }
            interpreter.warn("the preview trait \(chain.text) is ignored", at: chain.position)
            return nil
        }
    }

    private static func effect(ofModifier modifier: Value, in interpreter: Interpreter) throws -> Effect? {
        guard let type = modifier.declaredType else { return nil }
        let context = try interpreter.callMethod("makeSharedContext", on: .type(.declared(type)), []) ?? .void
        return .whole { content, scope in
            try scope.instantiate(
                modifier, calling: "body", Argument(content, label: "content"), Argument(context, label: "context"))
        }
    }
}
