import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareGraphics() {
        declareStyles()
        declareShapes()
        declareImages()
        declareEffects()
    }

    private mutating func declareStyles() {
        library.define("ShapeStyle") { ColorValue.define(&$0, as: "ShapeStyle") }
        viewType("Color", conformances: ["ShapeStyle"]) { ColorValue.define(&$0, as: "Color") }
        library.define("UIColor") { ColorValue.define(&$0, as: "UIColor") }
        for name in ["NSColor", "CGColor"] as [Symbol] { library.alias(name, for: "UIColor") }
        for name in ["Material", "HierarchicalShapeStyle"] as [Symbol] { library.alias(name, for: "Color") }

        let gradients = Gradient.kinds.map {
            (Symbol($0.name), Gradient.forms(named: "init", first: "gradient", geometry: $0.geometry))
        }
        let others: [(Symbol, String)] = [
            (
                "MeshGradient",
                """
                init(width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
                    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device)
                """
            ),
            ("Gradient", "init(colors: [Color]); init(stops: [Gradient.Stop])"),
            ("Gradient.Stop", "init(color: Color, location: CGFloat)"),
            ("AnyShapeStyle", "init(_ style: some ShapeStyle)"),
            ("ImagePaint", "init(image: Image, sourceRect: CGRect = .zero, scale: CGFloat = 1)"),
        ]
        for (name, forms) in gradients + others {
            viewType(name, conformances: ["ShapeStyle"]) { type in
                type.initializer(forms) { call in
                    let paint =
                        name == "AnyShapeStyle" ? try call.paint() : try Gradient.paint(ofKind: name.text, &call)
                    return Value(ColorValue(typeName: name, paint: paint ?? .clear))
                }
            }
        }

        modifier(
            """
            foregroundStyle(_ style: S); foregroundStyle(_ primary: S1, _ _: S2, _ _: S3? = nil)
            foregroundColor(_ color: Color?)
            """, keepsText: true
        ) { call in
            guard let paint = try call.paint() else { return .none }
            return .environment { $0.style.foreground = paint.inheriting($0.style) }
        }
        modifier("backgroundStyle(_ style: S)") { call in
            let style = ColorValue(typeName: "AnyShapeStyle", paint: try call.paint() ?? .background)
            return .setting("backgroundStyle", to: style.asValue.asOptional)
        }
        modifier("tint(_ tint: S?); accentColor(_ accentColor: Color?)") { call in
            guard let paint = try call.paint() else { return .none }
            return .environment { $0.style.tint = paint.inheriting($0.style) }
        }
    }

    private mutating func declareShapes() {
        library.define(ShapeValue.typeName, conformances: ["View"], ShapeValue.define)
        library.define("InsettableShape", conformances: [ShapeValue.typeName])

        shape("Rectangle") { _ in .rectangle(cornerRadius: 0) }
        shape("ContainerRelativeShape") { _ in .container }
        shape("ConcentricRectangle", forms: "init(); init(corners _: Edge.Corner.Style, isUniform _: Bool = false)") {
            _ in .rectangle(cornerRadius: 0)
        }
        shape(
            "RoundedRectangle", "UnevenRoundedRectangle", forms: ShapeValue.roundedForms(named: "init"),
            parse: ShapeValue.rounded)
        shape("Circle") { _ in .circle }
        shape("Ellipse") { _ in .ellipse }
        shape("Capsule", forms: "init(style _: RoundedCornerStyle = .continuous)") { _ in .capsule }
        shape("AnyShape", forms: "init(_ shape: some Shape)") { try $0.shapeOutline() ?? .rectangle(cornerRadius: 0) }
        declarePaths()
        declareCanvas()
        declareDrawingTypes()
        inertTypes("Text.LineStyle AnyTransition")
    }

    private mutating func shape(
        _ names: Symbol..., forms: String = "init()", parse: @escaping @Sendable (inout Call) throws -> ShapeOutline
    ) {
        for name in names {
            viewType(name, conformances: ["InsettableShape"]) { type in
                type.initializer(forms) { ShapeValue(name, try parse(&$0)).asValue }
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

        modifier("imageScale(_ scale: Image.Scale)") { call in
            let scale: SymbolScale = try call.required()
            return .environment { $0.style.imageScale = scale }
        }
        modifier("symbolVariant(_ variant: SymbolVariants)") { call in
            guard case .implicit(let chain) = call.value() else { return .none }
            let variant: String? = chain.soleName == "none" ? nil : String(chain.text.dropFirst())
            return .environment { $0.style.symbolVariant = variant }
        }

        view(
            "AsyncImage",
            """
            init(url _: URL?, scale _: CGFloat = 1)
            init(url _: URL?, scale _: CGFloat = 1, content: (Image) -> I, placeholder: () -> P)
            init(url _: URL?, scale _: CGFloat = 1, transaction _: Transaction = Transaction(),
                content: (AsyncImagePhase) -> Content)
            """
        ) { call in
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
