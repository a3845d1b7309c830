import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareGraphics() {
        declareStyles()
        declareShapes()
        declareImages()
    }

    private mutating func declareStyles() {
        library.define("ShapeStyle") { ColorValue.define(&$0, as: "ShapeStyle") }
        viewType("Color", conformances: ["ShapeStyle"]) { ColorValue.define(&$0, as: "Color") }
        library.define("UIColor") { ColorValue.define(&$0, as: "UIColor") }
        for name in ["NSColor", "CGColor"] as [Symbol] { library.alias(name, for: "UIColor") }
        for name in ["Material", "HierarchicalShapeStyle"] as [Symbol] { library.alias(name, for: "Color") }

        let blends: [Symbol] = [
            "LinearGradient", "RadialGradient", "AngularGradient", "EllipticalGradient", "MeshGradient", "Gradient",
            "Gradient.Stop", "AnyShapeStyle", "ImagePaint",
        ]
        for name in blends {
            viewType(name, conformances: ["ShapeStyle"]) { type in
                type.initializer { call in
                    let paint: Paint? = try ColorValue.firstPaint(
                        among: call.arguments.map(\.value), in: call.interpreter)
                    return Value(ColorValue(typeName: name, paint: paint ?? .gray))
                }
            }
        }

        modifier("foregroundStyle", "foregroundColor", keepsText: true) { call in
            guard let paint = try call.paint() else { return .none }
            return .environment { $0.style.foreground = paint }
        }
        modifier("tint", "accentColor") { call in
            guard let paint = try call.paint() else { return .none }
            return .environment { $0.style.tint = paint }
        }
    }

    private mutating func declareShapes() {
        library.define(ShapeValue.typeName, conformances: ["View"], ShapeValue.define)
        library.define("InsettableShape", conformances: [ShapeValue.typeName])

        shape("Rectangle", "ContainerRelativeShape", "ConcentricRectangle", "Path") { _ in .rectangle(cornerRadius: 0) }
        shape("RoundedRectangle", "UnevenRoundedRectangle", parse: ShapeValue.rounded)
        shape("Circle", "Ellipse") { _ in .ellipse }
        shape("Capsule") { _ in .capsule }
        shape("AnyShape") { try $0.silhouette() ?? .rectangle(cornerRadius: 0) }
        // Drawing into a path cannot affect layout.
        library.extend("Path") { type in
            for name in "move addLine addLines addArc addCurve addQuadCurve addRect addEllipse addPath closeSubpath"
                .split(separator: " ")
            {
                type.method(Symbol(String(name))) { _ in .void }
            }
        }

        view("Canvas") { _ in { [$0.view(.shape, .flexible, appearance: Appearance(paint: .fill))] } }
        inertTypes("StrokeStyle Text.LineStyle FillStyle RectangleCornerRadii AnyTransition CGAffineTransform")
    }

    private mutating func shape(_ names: Symbol..., parse: @escaping @Sendable (inout Call) throws -> Silhouette) {
        for name in names {
            viewType(name, conformances: ["InsettableShape"]) { type in
                type.initializer { ShapeValue(name, try parse(&$0)).asValue }
            }
        }
    }

    private mutating func declareImages() {
        viewType(ImageValue.typeName, ImageValue.define)
        library.define(SymbolScale.typeName) { type in
            type.constant("small", SymbolScale.small)
            type.constant("medium", SymbolScale.medium)
            type.constant("large", SymbolScale.large)
        }

        modifier("imageScale") { call in
            let scale: SymbolScale = try call.required()
            return .environment { $0.style.imageScale = scale }
        }
        modifier("symbolVariant") { call in
            guard case .implicit(let chain) = call.value() else { return .none }
            let variant: String? = chain.soleName == "none" ? nil : String(chain.text.dropFirst())
            return .environment { $0.style.symbolVariant = variant }
        }

        view("AsyncImage") { call in
            let content: Function? = call.closure("content")
            let waiting: Function? = call.closure("placeholder")
            return { (scope: Scope) in
                scope.warn(
                    .guessedSize, "AsyncImage loads nothing, so it stays as it is while waiting",
                    advice: "give it a .frame")
                if waiting != nil { return try scope.child(0).build(waiting) }
                if content != nil { return try scope.child(0).build(content, [Value(AsyncImagePhase.empty)]) }
                return [scope.view(.image, .flexible, isEstimated: true, appearance: Appearance(paint: .fill))]
            }
        }
        library.define(cases: AsyncImagePhase.self) { type in
            type.property("image") { _ in .null }
            type.property("error") { _ in .null }
        }
    }
}
