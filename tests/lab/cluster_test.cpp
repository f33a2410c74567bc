// Shards, as a cluster plays them and `lab merge` joins them.
#include "tests/lab/workbench.hpp"

namespace quarters::lab {
namespace {

class LabCluster : public Workbench {
 protected:
  void play(const char* shard, const std::string& into, const Words& more = {}) {
    ASSERT_EQ(sim(batch + Words{"--shard", shard} + more, into), Exit::success) << err.str();
  }

  void expect_refusal(const std::string& cause) {
    EXPECT_EQ(quarters({"lab", "merge", folder / "out"}), Exit::failure);
    EXPECT_THAT(err.str(), HasSubstr(cause));
    for (const char* name : {"runs.csv", "runs.csv.part", "summary.json", "report.html"}) {
      EXPECT_FALSE(std::filesystem::exists(folder.path() / "out" / name));
    }
  }

  void expect_as_one_process(const std::string& launch) {
    ASSERT_TRUE(shell(launch)) << written("said");
    ASSERT_EQ(quarters({"lab", "merge", folder / "out"}), Exit::success) << err.str();
    play("0/1", "alone");
    EXPECT_EQ(results(), results("alone"));
  }

  Words batch{"mines", "--runs", "9", "--bot", "random", "--bot", "greedy"};
  std::string rank = command_line(Words{program(), "lab", "sim", "--shard", "auto", "--out", "out"} + batch);
};

TEST_F(LabCluster, TwoRanksOfMpirunGiveTheDigestOfOneProcess) {
  expect_as_one_process("mpirun --allow-run-as-root --oversubscribe --mca plm isolated -n 2 " + rank);
}

TEST_F(LabCluster, SlurmsVariablesChooseTheShard) {
  expect_as_one_process("for task in 0 1 2; do SLURM_PROCID=$task SLURM_NTASKS=3 " + rank + "; done");
}

TEST_F(LabCluster, MoreShardsThanRunsStillMerge) {
  batch[2] = "1";
  play("0/2", "out/first machine");
  play("1/2", "out/second machine");
  expect_as_one_process("true");
}

TEST_F(LabCluster, AutoWithNoLauncherSaysSo) {
  EXPECT_FALSE(shell("env -u SLURM_PROCID -u OMPI_COMM_WORLD_RANK " + rank));
  EXPECT_THAT(written("said"), HasSubstr("mpirun or srun"));
}

TEST_F(LabCluster, AMissingShardIsNamed) {
  expect_refusal("there are no shards");
  play("1/3", "out");
  expect_refusal("shard 0/3 is missing\nshard 2/3 is missing");
}

TEST_F(LabCluster, ARepeatedShardIsNamed) {
  play("0/2", "out");
  play("1/2", "out");
  play("1/2", "out/copy");
  expect_refusal("shard 1/2 is repeated");
}

TEST_F(LabCluster, AShardFromOtherTablesIsNamed) {
  play("0/2", "out/a");
  play("1/2", "out/b", {"--tune", "bots.greedy.name=Other"});
  expect_refusal("b/shard-1-of-2.jsonl is of another batch");
  expect_refusal("it has tables");
}

TEST_F(LabCluster, AnUnfinishedOrDamagedShardIsNamedAndItsCommandMendsIt) {
  play("0/2", "out");
  play("1/2", "out");
  std::string log = written("out/shard-1-of-2.jsonl");
  log.replace(log.rfind("\"won\":true"), 10, "\"won\":false");
  folder.write("out/shard-1-of-2.jsonl", log);
  expect_refusal("shard 1/2 has 7 of its 8 runs");
  play("1/2", "out");
  expect_as_one_process("true");
}

}  // namespace
}  // namespace quarters::lab
