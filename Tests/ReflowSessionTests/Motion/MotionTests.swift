import ReflowLayout
import ReflowViews
import Testing

@testable import ReflowSession
@testable import TestSupport

struct MotionTests {
    @Test func viewsThatKeepIdentityGlideAlongTheSourcesCurve() throws {
        var session = try Session(source: Fixtures.switchingRow())
        let motion: Motion = try #require(try session.play("animate width 200").motion)
        let index: Int = try session.view(named: Word("b"))
        #expect(motion.duration == 1)
        #expect(motion.sprites(at: 0.5).first { $0.index == index }.map { $0.frame.x.rounded() } == 103)
        #expect(try session.play("motion reduce; animate width 400").motion?.stillness == .reducedMotion)
    }

    @Test func replacedViewsFadeAndMatchedOnesTravel() throws {
        let body: String = """
            VStack {
                if isOpen { Color.red.matchedGeometryEffect(id: 1, in: space).frame(width: 100, height: 100) }
                Button("Open") { withAnimation(.linear(duration: 2)) { isOpen.toggle() } }
                if !isOpen { Color.red.matchedGeometryEffect(id: 1, in: space).frame(width: 20, height: 20) }
            }
            """
        var session = try Session(
            source: Fixtures.view(body, members: "@State var isOpen = false\n@Namespace var space"))
        let motion: Motion = try #require(try session.play("animate tap Open").motion)
        let fading: [Motion.Sprite] = motion.sprites(at: 1).filter { $0.opacity < 1 }
        #expect(fading.map(\.isLeaving) == [true, false])
        #expect(fading.map { $0.frame.width.rounded() } == [60, 60])
    }

    @Test func springsFollowTheirEquationOfMotion() {
        for damping in [0.7, 1, 1.6] {
            let spring = Animation("spring", .spring(response: 0.5, dampingFraction: damping))
            let (pulse, step): (Double, Double) = (2 * .pi / 0.5, 1e-5)
            var (position, velocity): (Double, Double) = (0, 0)
            for _ in 0..<30_000 {
                velocity += (pulse * pulse * (1 - position) - 2 * damping * pulse * velocity) * step
                position += velocity * step
            }
            #expect(abs(spring.progress(at: 0.3) - position) < 0.001)
        }
    }
}
