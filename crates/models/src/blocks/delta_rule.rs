//! The gated delta rule: a recurrence whose state maps keys to values, and is corrected by each token.

use hlo::{Elem, Tensor, Type, einsum};

use crate::Scope;

/// One call's inputs. For each token the state decays, `S ← diag(exp(g))·S`, is corrected,
/// `S ← S + k·uᵀ` with `u = β·(v − Sᵀk)`, and gives `Sᵀq`.
pub struct DeltaRule {
    /// `[batch, seq, heads, key_dim]`.
    pub q: Tensor,
    /// `[batch, seq, heads, key_dim]`, no longer than one.
    pub k: Tensor,
    /// `[batch, seq, heads, value_dim]`.
    pub v: Tensor,
    /// `g`, at most zero: `[batch, seq, heads, 1]`, or `[batch, seq, heads, key_dim]` for each channel.
    pub log_decay: Tensor,
    /// `β`, from zero to two: `[batch, seq, heads]`.
    pub beta: Tensor,
}

impl DeltaRule {
    /// The outputs, shaped as `v`. The tokens of a call are taken at once: each `u` depends linearly on
    /// the earlier ones, so together they solve a triangular system. A recurrence compounds its errors, so
    /// its products stay in f32 at every precision.
    pub fn run(self, s: &Scope) -> Tensor {
        let seq = s.sizes().seq;
        let by_head = |x: Tensor| x.transpose(&[0, 2, 1, 3]);
        let [q, k, v] = [self.q, self.k, self.v].map(by_head);
        // Padding neither decays the state nor corrects it.
        let is_real = s.positions().lt(s.extent().unsqueeze(1)).unsqueeze(1).unsqueeze(-1);
        let beta = by_head(self.beta.unsqueeze(-1)).keep_where(&is_real, 0.0);
        let decay = Decay::of(&by_head(self.log_decay).keep_where(&is_real, 0.0));

        // `[batch, heads, t, s, key_dim]`: the key of token `s`, as the state holds it at token `t`.
        let held_keys = k.unsqueeze(2) * &decay.between;
        let scores = (q.unsqueeze(3) * &held_keys).sum_from(-1);
        let overlaps = s.tap("overlaps", (k.unsqueeze(3) * &held_keys).sum_from(-1));
        let solver = invert_unit_lower(&(overlaps * &beta));

        let mut y = v.clone();
        s.state("recurrent", &[k.size(1), k.size(3), v.size(3)], |old| {
            let probes = s.tap("decayed_probes", s.tap("probes", k.clone()) * &decay.since_start);
            let recalled = s.tap("recalled", einsum("bhtk,bhkv->bhtv", &probes, &old));
            let u = einsum("bhts,bhsv->bhtv", &solver, &((&v - recalled) * &beta));
            let from_state = einsum("bhtk,bhkv->bhtv", &(&q * &decay.since_start), &old);
            y = from_state + einsum("bhts,bhsv->bhtv", &scores, &u);
            let last_keys = &k * decay.between.pick(2, seq - 1);
            old * decay.since_start.pick(2, seq - 1).unsqueeze(-1) + einsum("bhsk,bhsv->bhkv", &last_keys, &u)
        });
        by_head(y)
    }
}

/// The share of the state that is left after each stretch of a call's tokens.
struct Decay {
    /// `[batch, heads, t, channels]`: from the start of the call through token `t`.
    since_start: Tensor,
    /// `[batch, heads, t, s, channels]`: from after token `s` through token `t`. Zero if `s` is the later.
    between: Tensor,
}

impl Decay {
    /// From `[batch, heads, seq, channels]`. Each stretch is summed by itself: a difference of running sums
    /// would cancel.
    fn of(log_decay: &Tensor) -> Self {
        let time = log_decay.graph().iota(log_decay.size(2));
        let reached = time.le(time.unsqueeze(1));
        let stretch = reached.unsqueeze(1) & time.gt(time.unsqueeze(1));
        let rates = log_decay.transpose(&[0, 1, 3, 2]).unsqueeze(2);
        let left =
            |rates: &Tensor, during: Tensor| rates.keep_where(&during.unsqueeze(-2), 0.0).sum_from(-1).exp();
        let between = left(&rates.unsqueeze(2), stretch).keep_where(&reached.unsqueeze(-1), 0.0);
        Self { since_start: left(&rates, reached), between }
    }
}

/// The inverse of `I + L`, where `L` is the part of `[batch, heads, n, n]` below the diagonal.
///
/// Each round joins the inverses of neighbouring blocks on the diagonal, so every value on the way is an
/// entry of the result, which the rule keeps small. A series in powers of `L` cancels badly if keys repeat.
fn invert_unit_lower(matrix: &Tensor) -> Tensor {
    let (graph, size) = (matrix.graph(), matrix.size(-1));
    let index = graph.iota(size);
    let one = graph.full(Type::new(Elem::F32, matrix.shape()), 1.0);
    let mut inverse = one.keep_where(&index.equals(index.unsqueeze(1)), 0.0);

    let entries = (0..size * size).map(|entry| joining_round(entry / size, entry % size));
    let rounds = graph.integers(entries).reshape(&[size, size]);
    let product = |a: &Tensor, b: &Tensor| einsum("bhij,bhjk->bhik", a, b);
    for round in 0..size.next_power_of_two().ilog2() {
        let joint = matrix.keep_where(&rounds.equals(f64::from(round)), 0.0);
        let corner = if round == 0 { joint } else { product(&product(&inverse, &joint), &inverse) };
        inverse = inverse - corner;
    }
    inverse
}

/// The round that first puts this row and column in one block, or -1 if they are not below the diagonal.
fn joining_round(row: usize, column: usize) -> i32 {
    if row > column { (row ^ column).ilog2().cast_signed() } else { -1 }
}
