import Foundation
import ReflowFiles
import ReflowInterpreter
import ReflowLayout

/// The fonts, icons and images that pictures are drawn with, each read once. None of them bears on a frame.
package final class Artwork {
    /// An element of SVG that pictures refer to by its id.
    struct Definition {
        let id: String
        let markup: String

        init(_ name: String, _ attributes: [XML.Attribute], content: String = "") {
            id = "d" + String(StableHash.of(attributes.map(\.value).joined() + content), radix: 36)
            markup = XML.element(name, [("id", id)] + attributes, content: content)
        }
    }

    /// A text in many scripts must not start a search for each of its characters.
    private static let fallbackLimit: Int = 16

    package let tools: DrawingTools
    private var faces: [String: Typeface?] = [:]
    private var fallbacks: [Typeface] = []
    private var fallbackSearches: Int = 0
    private var missingCharacters: Set<Character> = []
    private var icons: [String: Definition?] = [:]
    private var images: [String: (status: FileStatus?, definition: Definition?)] = [:]
    private lazy var iconFolder: String? = tools.iconFolder
    private lazy var iconNames: Set<String> = Set((iconFolder.flatMap { try? Disk.names(in: $0) } ?? []).map(Path.stem))

    package init(tools: DrawingTools = DrawingTools()) { self.tools = tools }

    var hasIcons: Bool { !iconNames.isEmpty }

    /// How wide a string comes out in the fonts that stand in here; nil where that cannot be told.
    func width(of string: String, in font: FontDescription) -> Double? {
        // Fontconfig has its own scale of weights.
        let weight = [0, 40, 50, 80, 100, 180, 200, 205, 210][font.weight.rawValue / 100 - 1]
        let pattern = font.standIns.joined(separator: ",") + ":weight=\(weight):slant=\(font.isItalic ? 100 : 0)"
        guard var widths = face(matching: pattern)?.widths(of: string, hasMonospacedDigits: false) else { return nil }
        func fill(from face: Typeface) {
            guard widths.contains(nil) else { return }
            widths = zip(widths, face.widths(of: string, hasMonospacedDigits: false)).map { $0 ?? $1 }
        }
        fallbacks.forEach(fill)
        if fallbackSearches < Self.fallbackLimit,
            let missing = zip(string, widths).first(where: { $1 == nil && !missingCharacters.contains($0) })?.0
                .unicodeScalars.first
        {
            fallbackSearches += 1
            if let found = face(matching: pattern + ":charset=" + String(missing.value, radix: 16)) {
                fallbacks.append(found)
                fill(from: found)
            }
        }
        for (character, width) in zip(string, widths) where width == nil { missingCharacters.insert(character) }
        return widths.reduce(0) { $0 + ($1 ?? 1) } * font.size
    }

    /// Ask once the string has been measured.
    func lacksFont(for string: String) -> Bool {
        !missingCharacters.isEmpty && string.contains(where: missingCharacters.contains)
    }

    /// A string in one of the app's own fonts, at 1000 units to the em; nil where the font lacks some of it.
    func outline(of string: String, in face: Typeface) -> (Definition, width: Double)? {
        guard !face.widths(of: string, hasMonospacedDigits: false).contains(nil) else { return nil }
        let (data, width) = face.outline(of: string)
        return width > 0 && !data.isEmpty ? (Definition("path", [("d", data)]), width) : nil
    }

    /// The nearest of Bootstrap's icons to an SF Symbol, 16 units square.
    func icon(for symbol: String) -> Definition? {
        if let known = icons[symbol] { return known }
        var found: Definition?
        if let folder = iconFolder, let name = IconNames.nearest(to: symbol, among: iconNames),
            let text = try? String(contentsOfFile: "\(folder)/\(name).svg", encoding: .utf8),
            let start = text.firstIndex(of: ">"), let end = text.lastIndex(of: "<"), start < end
        {
            found = Definition(
                "g", [], content: text[start..<end].dropFirst().split(whereSeparator: \.isNewline).joined())
        }
        icons[symbol] = found
        return found
    }

    /// An image file, as large as `size`. Even an SVG stays an image, so nothing in it can run or reach out.
    func image(at path: String, size: Size) -> Definition? {
        let status = FileStatus(path)
        if let known = images[path], known.status == status { return known.definition }
        let definition = contents(ofImage: path, size: size).map { type, data in
            let address = "data:image/\(type);base64," + data.base64EncodedString()
            let box = Rect(origin: .zero, size: size).attributes
            return Definition("image", box + [("preserveAspectRatio", "none"), ("href", address)])
        }
        images[path] = (status, definition)
        return definition
    }

    /// The SVG as a PNG of this many pixels; nil where librsvg is not installed, or fails.
    package func png(of document: String, width: Int, height: Int) -> [UInt8]? {
        let arguments = ["--unlimited", "--width", String(width), "--height", String(height)]
        guard let data = tools.output(of: "rsvg-convert", arguments, input: document),
            data.suffix(8).starts(with: "IEND".utf8)
        else { return nil }
        return Array(data)
    }

    private func contents(ofImage path: String, size: Size) -> (type: String, data: Data)? {
        switch Path.fileExtension(of: path) {
        case "pdf":
            let converted = tools.output(of: "pdftocairo", ["-svg", "-l", "1", Disk.absolutePath(path), "-"])
            return converted.flatMap { Self.enlarged(String(decoding: $0, as: UTF8.self), size: size) }
        case "svg" where path.includes(".symbolset/"):
            return (try? TextFile.read(path)).flatMap { Self.glyph(inTemplate: $0.text, size: size) }
        case "svg": return (try? TextFile.read(path)).flatMap { Self.enlarged($0.text, size: size) }
        case let type where ["png", "jpg", "jpeg", "gif"].contains(type):
            return (try? Disk.bytes(at: path)).map { (type == "jpg" ? "jpeg" : type, Data($0)) }
        default: return nil
        }
    }

    /// The regular weight of a custom symbol. A template is set at 100 points, and a glyph starts at its left margin and
    /// its baseline, half a capital's height below its middle.
    private static func glyph(inTemplate template: String, size: Size) -> (type: String, data: Data)? {
        for (name, enlargement) in [("Regular-M", 1), ("Regular-S", 1.28)] {
            guard let group = template.range(of: "id=\"\(name)\""),
                let end = template.range(of: "</g>", range: group.upperBound..<template.endIndex)
            else { continue }
            let paths = template[group.upperBound..<end.lowerBound].components(separatedBy: " d=\"").dropFirst().map {
                XML.element("path", [("d", String($0.prefix { $0 != "\"" }))])
            }
            let (width, height) = (size.width / 0.17 / enlargement, size.height / 0.17 / enlargement)
            let attributes = [
                ("xmlns", "http://www.w3.org/2000/svg"), ("width", (width * 3).css), ("height", (height * 3).css),
                ("viewBox", "0 \((-35 - height / 2).css) \(width.css) \(height.css)"), ("preserveAspectRatio", "none"),
            ]
            return ("svg+xml", Data(XML.element("svg", attributes, content: paths.joined()).utf8))
        }
        return nil
    }

    /// librsvg turns an SVG image into pixels at the size that it declares, so a larger one goes around it.
    private static func enlarged(_ document: String, size: Size) -> (type: String, data: Data)? {
        guard let start = document.range(of: "<svg"), let end = document[start.upperBound...].firstIndex(of: ">") else {
            return nil
        }
        let factor = min(8, 1600 / max(size.width, size.height))
        // An SVG measured in `pt` is a third larger than its numbers say.
        let unit = document[start.upperBound..<end].contains("pt\"") ? 4.0 / 3 : 1
        let attributes = [
            ("xmlns", "http://www.w3.org/2000/svg"), ("width", (size.width * factor).rounded(.up).css),
            ("height", (size.height * factor).rounded(.up).css),
            ("viewBox", "0 0 \((size.width * unit).css) \((size.height * unit).css)"), ("preserveAspectRatio", "none"),
        ]
        let whole =
            document[..<start.lowerBound]
            + XML.element("svg", attributes, content: String(document[start.lowerBound...]))
        return ("svg+xml", Data(whole.utf8))
    }

    private func face(matching pattern: String) -> Typeface? {
        if let known = faces[pattern] { return known }
        let path = tools.output(of: "fc-match", ["--format", "%{file}", pattern]).map {
            String(decoding: $0, as: UTF8.self)
        }
        let face = path.flatMap { try? Disk.bytes(at: $0) }.flatMap { Typeface.faces(in: $0).first }
        faces[pattern] = face
        return face
    }
}
