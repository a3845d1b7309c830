/// A trait: `listSectionSpacing` on one section.
struct SectionSpacing: Sendable {
    let length: Double
}
