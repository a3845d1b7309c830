/// A font of the app's own: the face that was asked for by name, and its relatives.
package struct FontFamily: Hashable, Sendable {
    private let named: Typeface
    private let members: [Typeface]

    /// Finds a face as iOS does: by its PostScript name or full name, or else the most regular of a family.
    package init?(named name: String, among faces: [Typeface]) {
        let wanted = name.lowercased()
        let exact = faces.first { $0.postScriptName.lowercased() == wanted || $0.fullName.lowercased() == wanted }
        guard
            let face = exact
                ?? Self.nearest(
                    among: faces.filter { $0.familyName.lowercased() == wanted }, weight: 400, isItalic: false)
        else { return nil }
        named = face
        members = [face] + faces.filter { $0.familyName == face.familyName && $0 !== face }
    }

    /// The member that `bold`, `fontWeight` and `italic` choose. iOS makes none up.
    func face(weight: FontDescription.Weight, isItalic: Bool) -> Typeface {
        guard weight != .regular || isItalic else { return named }
        let wanted = weight == .regular ? named.weight : Double(weight.rawValue)
        return Self.nearest(among: members, weight: wanted, isItalic: isItalic || named.isItalic) ?? named
    }

    private static func nearest(among faces: [Typeface], weight: Double, isItalic: Bool) -> Typeface? {
        func distance(_ face: Typeface) -> Double { abs(face.weight - weight) + (face.isItalic == isItalic ? 0 : 1000) }
        return faces.min { distance($0) < distance($1) }
    }
}
