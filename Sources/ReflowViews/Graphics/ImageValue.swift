import ReflowFiles
import ReflowFoundation
import ReflowInterpreter
import ReflowLayout
import ReflowPackages

/// An `Image`.
struct ImageValue: BuiltinView {
    static let typeName: Symbol = "Image"

    /// What an image is taken to measure when its pixels are not to be found.
    private static let guessedSize: Size = Size(width: 100, height: 100)

    private(set) var reference: ImageReference
    let isSymbol: Bool
    let site: Site
    var isResizable: Bool = false
    private var drawnSize: Size?
    /// Set by `renderingMode`. Nil leaves it to the asset catalog.
    var isTemplate: Bool?
    /// False when the name only stands for a value that reflow could not read.
    private var isNameExact: Bool = true

    init(symbol name: Value, at site: Site) {
        self.init(ImageReference(name: Self.name(of: name)), isSymbol: true, site: site)
        isNameExact = name.unwrapped.asString?.isEmpty == false
    }

    init(asset name: Value, at site: Site, in interpreter: Interpreter) throws {
        let image: UIKitImage? = name.native()
        self.init(try ImageReference(name, in: interpreter), isSymbol: image?.isSymbol ?? false, site: site)
        drawnSize = image?.drawnSize
    }

    private init(_ reference: ImageReference, isSymbol: Bool, site: Site) {
        self.reference = reference
        self.isSymbol = isSymbol
        self.site = site
    }

    var name: String { reference.name }
    var nativeDescription: String { "Image(\(name))" }

    func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? ImageValue else { return false }
        return (other.reference, other.isSymbol, other.isResizable, other.isTemplate, other.drawnSize)
            == (reference, isSymbol, isResizable, isTemplate, drawnSize)
    }

    func elements(in outer: Scope) -> [Element] {
        var scope: Scope = outer
        scope.site = site
        let asset: ImageAsset? = isSymbol ? nil : reference.asset(for: scope.traits, in: scope.interpreter)
        let leaf: FixedLeaf = isSymbol ? symbol(in: scope) : picture(asset, in: scope)

        return [
            scope.view(
                .image,
                isResizable
                    ? .resizableImage(
                        isSymbol
                            ? leaf.outline(
                                ofSymbol: name, font: scope.environment.font, scale: scope.environment.style.imageScale,
                                displayScale: scope.traits.scale) : leaf.size)
                    : .fixed(leaf), text: name,
                isEstimated: isResizable && (isSymbol || leaf.isEstimated), appearance: appearance(of: asset, in: scope)
            )
        ]
    }

    private func appearance(of asset: ImageAsset?, in scope: Scope) -> Appearance {
        let paint = scope.environment.style.foreground
        if isSymbol {
            return Appearance(
                paint: paint, detail: .symbol(symbolName(in: scope), weight: scope.environment.font.weight.rawValue))
        }
        guard let asset else {
            return Appearance(paint: .fill, detail: .missing("the image \"\(name)\" was not found"))
        }
        return Appearance(
            paint: paint, detail: .image(asset, isTemplate: isTemplate ?? (asset.isTemplate || asset.isSymbol)))
    }

    /// With the variant in force.
    private func symbolName(in scope: Scope) -> String {
        guard let variant = scope.environment.style.symbolVariant, !name.split(separator: ".").contains(variant[...])
        else { return name }
        return name + "." + variant
    }

    private func symbol(in scope: Scope) -> FixedLeaf {
        guard !isNameExact || SymbolNames.mayExist(name) else {
            scope.warn(
                .invalidValue, "no SF Symbol is called \"\(name)\", so it takes no room, as on iOS",
                advice: "check its spelling")
            return FixedLeaf(.zero)
        }
        return FixedLeaf(
            symbol: symbolName(in: scope), font: scope.environment.font, scale: scope.environment.style.imageScale,
            displayScale: scope.traits.scale)
    }

    private func picture(_ asset: ImageAsset?, in scope: Scope) -> FixedLeaf {
        if let drawnSize { return FixedLeaf(drawnSize) }
        guard let asset else {
            scope.warn(
                .guessedSize, "the image \"\(name)\" was not found, so it is taken to be 100 × 100",
                advice: "load the folder that holds its asset catalog, or make it resizable and give it a frame")
            return FixedLeaf(Self.guessedSize, isEstimated: true)
        }
        let factor: Double = asset.isSymbol ? scope.environment.font.size / 17 : 1
        return FixedLeaf(Size(width: asset.width * factor, height: asset.height * factor), isEstimated: asset.isSymbol)
    }

    private static func name(of value: Value) -> String {
        switch value.unwrapped {
        case .implicit(let chain): SafeSymbol(member: String(chain.text.dropFirst())).rawValue
        case .unknown(let unknown): unknown.name
        case let other: other.asString ?? other.summary
        }
    }

    static func define(_ type: inout NativeMembers) {
        type.initializer(
            """
            init(systemName: String, variableValue _: Double? = nil)
            init(_ name: String, variableValue _: Double? = nil, bundle: Bundle? = nil, label _: Text? = nil)
            init(decorative name: String, variableValue _: Double? = nil, bundle: Bundle? = nil)
            init(uiImage: UIImage); init(nsImage: NSImage)
            init(_ cgImage: CGImage, scale _: CGFloat, orientation _: Image.Orientation = .up, label _: Text)
            init(decorative cgImage: CGImage, scale _: CGFloat, orientation _: Image.Orientation = .up)
            init(systemSymbol: SFSymbol, variableValue _: Double? = nil)
            """
        ) { call in
            let site = Site(name: typeName, position: call.position)
            if let name = call.value("systemName") ?? call.value("systemSymbol") {
                return ImageValue(symbol: name, at: site).asValue
            }
            if let image: UIKitImage = try call.optional("uiImage") {
                return try ImageValue(asset: image.asValue, at: site, in: call.interpreter).asValue
            }
            guard let name = call.value(call.arguments.first?.label) else { throw Call.Mismatch() }
            var image = try ImageValue(asset: name, at: site, in: call.interpreter)
            image.reference.bundle = try call.optional("bundle") ?? image.reference.bundle
            return image.asValue
        }
        type.method(
            """
            resizable(capInsets _: EdgeInsets = EdgeInsets(),
                resizingMode _: Image.ResizingMode = .stretch) -> Image
            """
        ) { call in
            var image: ImageValue = try call.this()
            image.isResizable = true
            return image.asValue
        }
        type.method("renderingMode(_ renderingMode: Image.TemplateRenderingMode?) -> Image") { call in
            var image: ImageValue = try call.this()
            image.isTemplate = try call.drawn(as: Symbol.self).map { $0 == "template" }
            return image.asValue
        }
    }
}
