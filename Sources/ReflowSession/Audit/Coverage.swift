import ReflowLayout
import ReflowViews

/// The environments of an audit: each place at each type size.
struct Coverage: Sendable {
    let places: [Environment]
    let typeSizes: [TypeSize]

    var count: Int { places.count * typeSizes.count }

    /// Takes each device, orientation and split that gives a window of its own, and keeps the other settings.
    init(_ options: AuditOptions, from settings: Environment) {
        var places: [Environment] = []
        for device in options.devices {
            for isLandscape in [false, true] {
                for size in Split.allCases.reversed().compactMap({ $0.size(on: device, isLandscape: isLandscape) }) {
                    var place: Environment = settings
                    place.use(device, isLandscape: isLandscape)
                    (place.size, place.pinnedSizeClass) = (size, nil)
                    if !places.contains(where: { $0.size == size && $0.window == place.window }) {
                        places.append(place)
                    }
                }
            }
        }
        self.places = places
        typeSizes = options.typeSizes
    }

    /// Some of the environments in a few words, with the window's length on `axis` if that sets them apart.
    func wording(of some: [Environment], along axis: Axis?) -> String {
        guard some.count < count else { return "everywhere" }
        let first: Axis = axis ?? .horizontal
        let types: String = Self.wording(of: some.map(\.traits.typeSize).distinct.sorted())
        let windows: String? = span(of: some, along: first) ?? span(of: some, along: first.cross)
        return windows.map { types + ", " + $0 } ?? types
    }

    private static func wording(of sizes: [TypeSize]) -> String {
        guard sizes.count < TypeSize.allCases.count else { return "every type size" }
        guard sizes.count > 2, let first = sizes.first, let last = sizes.last, last.index - first.index < sizes.count
        else { return sizes.map(\.shortName).listed(limit: TypeSize.allCases.count) }
        return "\(first.shortName) to \(last.shortName)"
    }

    /// Nil where they reach from the shortest window to the longest.
    private func span(of some: [Environment], along axis: Axis) -> String? {
        let (found, all): ([Double], [Double]) = (some.map { $0.size[axis] }, places.map { $0.size[axis] })
        guard let least = found.min(), let most = found.max() else { return nil }
        let lengths: String
        switch (least == all.min(), most == all.max()) {
        case (true, true): return nil
        case _ where least == most: lengths = most.points
        case (true, false): lengths = "up to \(most.points)"
        case (false, true): lengths = "from \(least.points)"
        case (false, false): lengths = "\(least.points) to \(most.points)"
        }
        return "windows \(lengths) \(axis.adjective)"
    }
}
