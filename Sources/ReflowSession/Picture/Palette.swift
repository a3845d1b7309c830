import ReflowViews

/// Resolves paints for a colour scheme, reading each colour of the asset catalogs once.
struct Palette {
    private struct Request: Hashable {
        let source: Paint.Source
        let scheme: ColorScheme
    }

    private let snapshot: Snapshot
    private var catalog: [Request: Paint?] = [:]
    /// The names of the colours that had to be made up.
    private(set) var unknownNames: [String] = []

    init(_ snapshot: Snapshot) { self.snapshot = snapshot }

    /// A flat colour, or a gradient or material of flat colours. An unknown colour is dark as `ink` and pale otherwise,
    /// so that unknown text on an unknown fill can be read.
    mutating func resolve(_ paint: Paint, in scheme: ColorScheme, asInk: Bool = false) -> Paint {
        func standIn(for name: String) -> Paint {
            if !unknownNames.contains(name) { unknownNames.append(name) }
            return resolve((asInk ? Paint.label.fading(by: 0.75) : .fill).fading(by: paint.opacity), in: scheme)
        }
        switch paint.source {
        case .flat: return paint
        case .adaptive(let light, let dark): return resolve(scheme == .dark ? dark : light, in: scheme, asInk: asInk)
        case .asset(let name, _):
            guard let found = lookUp(paint.source, in: scheme) else { return standIn(for: name) }
            return resolve(found.fading(by: paint.opacity), in: scheme)
        case .accent, .tint:
            return resolve((lookUp(.accent, in: scheme) ?? .blue).fading(by: paint.opacity), in: scheme)
        case .foreground: return resolve(Paint.label.fading(by: paint.opacity), in: scheme)
        case .mix(let first, let second, let share):
            return resolve(first, in: scheme, asInk: asInk).blended(with: resolve(second, in: scheme), by: share)
        case .gradient(let gradient):
            return Paint(.gradient(gradient.recolored { resolve($0, in: scheme, asInk: asInk) }))
        case .material(let veil): return Paint(.material(resolve(veil, in: scheme)))
        case .unknown(let name): return standIn(for: name)
        }
    }

    private mutating func lookUp(_ source: Paint.Source, in scheme: ColorScheme) -> Paint? {
        let request = Request(source: source, scheme: scheme)
        if let known = catalog[request] { return known }
        var found: Paint?
        if case .asset(let name, let position) = source {
            found = snapshot.catalogColor(named: name, near: position, in: scheme)
        } else if let position = snapshot.views.first?.position {
            found = snapshot.catalogColor(named: "AccentColor", near: position, in: scheme)
            // A catalog's accent may refer to the accent.
            if found == .accent || found?.source == .tint { found = nil }
        }
        catalog[request] = found
        return found
    }
}
