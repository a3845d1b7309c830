import ReflowFiles
import ReflowLayout
import ReflowRender
import ReflowSession

/// Makes the file that `export` asks for.
struct Exporter {
    /// The most that librsvg can make of one side, and a bound on its memory.
    private static let pixelLimits: (side: Double, area: Double) = (32_000, 1e8)

    let shell: Shell
    let arguments: Arguments

    private var name: Word { arguments[0] }

    func write(reporting report: inout Report) throws {
        let picture = try shell.picture()
        let format = Path.fileExtension(of: name.text)
        guard ["svg", "png", "html", "htm"].contains(format) else {
            throw name.error("export writes .png, .svg or .html. End the name in one of them.")
        }
        var gaps: [String] = []
        if arguments.has("--wall") {
            guard format == "svg" || format == "png" else {
                throw name.error("the wall is a picture. End the name in .png or .svg.")
            }
            let wall = WallRenderer(try Wall(of: shell.session), artwork: shell.artwork)
            let document = wall.document(titled: shell.session.root?.name ?? "reflow", background: "#f5f5f7")
            try write(document, as: format, size: wall.bounds.size, scale: 1, &report)
            gaps = wall.gaps
        } else if format == "svg" || format == "png" {
            var renderer = SVGRenderer(picture, showsSizes: arguments.has("--labels"), artwork: shell.artwork)
            renderer.showsDevice = arguments.has("--device") || format == "svg" && !arguments.has("--window")
            try write(
                renderer.document, as: format, size: renderer.bounds.size, scale: picture.environment.traits.scale,
                &report)
            gaps = renderer.gaps
        } else {
            let page = try PageBuilder(session: shell.session, artwork: shell.artwork).page()
            try shell.write(SealedOutput(page.document, in: .markup), to: name, report: &report)
        }
        report.say("Wrote \(name.text, .place).")
        guard !gaps.isEmpty else { return }
        // These depend on what is installed, so they stay out of what a script records.
        report.data.append(("approximations", .list(gaps.map(Datum.text))))
        shell.asides += gaps.prefix(6).map { "In the picture, \($0)." }
        if gaps.count > 6 { shell.asides.append("--json lists \((gaps.count - 6).counting("more approximation")).") }
    }

    private func write(_ document: String, as format: String, size: Size, scale: Double, _ report: inout Report) throws
    {
        guard format == "png" else {
            return try shell.write(SealedOutput(document, in: .markup), to: name, report: &report)
        }
        guard shell.artwork.tools.path(of: "rsvg-convert") != nil else {
            throw name.error(
                "a PNG needs rsvg-convert. Install librsvg2-bin, or librsvg with Homebrew, or export an .svg.")
        }
        let (width, height) = ((size.width * scale).rounded(), (size.height * scale).rounded())
        guard min(width, height) >= 1, max(width, height) <= Self.pixelLimits.side,
            width * height <= Self.pixelLimits.area
        else {
            throw name.error(
                "no PNG can be \(Size(width: width, height: height).wording) pixels. Resize the window, or export an .svg."
            )
        }
        guard let png = shell.artwork.png(of: document, width: Int(width), height: Int(height)) else {
            throw name.error("rsvg-convert could not draw the picture. Export an .svg, and open that in a browser.")
        }
        try shell.write(SealedPNG(png), to: name, report: &report)
    }
}
