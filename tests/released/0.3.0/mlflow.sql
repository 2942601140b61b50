BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('a8f7c2d654e9');
CREATE TABLE "assessments" (
	assessment_id VARCHAR(50) NOT NULL, 
	trace_id VARCHAR(50) NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	assessment_type VARCHAR(20) NOT NULL, 
	value TEXT NOT NULL, 
	error TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	source_type VARCHAR(50) NOT NULL, 
	source_id VARCHAR(250), 
	run_id VARCHAR(32), 
	span_id VARCHAR(50), 
	rationale TEXT, 
	overrides VARCHAR(50), 
	valid BOOLEAN NOT NULL, 
	assessment_metadata TEXT, 
	experiment_id INTEGER, 
	trace_timestamp_ms BIGINT, 
	aggregate_value FLOAT, 
	is_numeric_value BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT assessments_pk PRIMARY KEY (assessment_id), 
	CONSTRAINT fk_assessments_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE budget_policies (
	budget_policy_id VARCHAR(36) NOT NULL, 
	budget_unit VARCHAR(32) NOT NULL, 
	budget_amount FLOAT NOT NULL, 
	duration_unit VARCHAR(32) NOT NULL, 
	duration_value INTEGER NOT NULL, 
	target_scope VARCHAR(32) NOT NULL, 
	budget_action VARCHAR(32) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, target_value VARCHAR(255), 
	CONSTRAINT budget_policies_pk PRIMARY KEY (budget_policy_id)
);
CREATE TABLE "datasets" (
	dataset_uuid VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	digest VARCHAR(36) NOT NULL, 
	dataset_source_type VARCHAR(36) NOT NULL, 
	dataset_source TEXT NOT NULL, 
	dataset_schema TEXT, 
	dataset_profile TEXT, 
	CONSTRAINT dataset_pk PRIMARY KEY (experiment_id, name, digest), 
	CONSTRAINT fk_datasets_experiment_id_experiments FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_bindings (
	endpoint_id VARCHAR(36) NOT NULL, 
	resource_type VARCHAR(50) NOT NULL, 
	resource_id VARCHAR(255) NOT NULL, 
	created_at BIGINT NOT NULL, 
	created_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), display_name VARCHAR(255), 
	CONSTRAINT endpoint_bindings_pk PRIMARY KEY (endpoint_id, resource_type, resource_id), 
	CONSTRAINT fk_endpoint_bindings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE endpoint_model_mappings (
	mapping_id VARCHAR(36) NOT NULL, 
	endpoint_id VARCHAR(36) NOT NULL, 
	model_definition_id VARCHAR(36) NOT NULL, 
	weight FLOAT NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, linkage_type VARCHAR(64) DEFAULT 'PRIMARY' NOT NULL, fallback_order INTEGER, 
	CONSTRAINT endpoint_model_mappings_pk PRIMARY KEY (mapping_id), 
	CONSTRAINT fk_endpoint_model_mappings_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_endpoint_model_mappings_model_definition_id FOREIGN KEY(model_definition_id) REFERENCES model_definitions (model_definition_id)
);
CREATE TABLE endpoint_tags (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	endpoint_id VARCHAR(36) NOT NULL, 
	CONSTRAINT endpoint_tag_pk PRIMARY KEY ("key", endpoint_id), 
	CONSTRAINT fk_endpoint_tags_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE
);
CREATE TABLE "endpoints" (
	endpoint_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	routing_strategy VARCHAR(64), 
	fallback_config_json TEXT, 
	experiment_id INTEGER, 
	usage_tracking BOOLEAN DEFAULT '0' NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, exclude_content BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT endpoints_pk PRIMARY KEY (endpoint_id), 
	CONSTRAINT fk_endpoints_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE SET NULL, 
	CONSTRAINT uq_endpoints_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE entity_associations (
	association_id VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, 
	created_time BIGINT, 
	CONSTRAINT entity_associations_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE "evaluation_dataset_records" (
	dataset_record_id VARCHAR(36) NOT NULL, 
	dataset_id VARCHAR(36) NOT NULL, 
	inputs JSON NOT NULL, 
	expectations JSON, 
	tags JSON, 
	source JSON, 
	source_id VARCHAR(36), 
	source_type VARCHAR(255), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	input_hash VARCHAR(64) NOT NULL, outputs JSON, 
	CONSTRAINT evaluation_dataset_records_pk PRIMARY KEY (dataset_record_id), 
	CONSTRAINT fk_evaluation_dataset_records_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE, 
	CONSTRAINT unique_dataset_input UNIQUE (dataset_id, input_hash)
);
CREATE TABLE evaluation_dataset_tags (
	dataset_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(255) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT evaluation_dataset_tags_pk PRIMARY KEY (dataset_id, "key"), 
	CONSTRAINT fk_evaluation_dataset_tags_dataset_id FOREIGN KEY(dataset_id) REFERENCES evaluation_datasets (dataset_id) ON DELETE CASCADE
);
CREATE TABLE "evaluation_datasets" (
	dataset_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	schema TEXT, 
	profile TEXT, 
	digest VARCHAR(64), 
	created_time BIGINT, 
	last_update_time BIGINT, 
	created_by VARCHAR(255), 
	last_updated_by VARCHAR(255), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT evaluation_datasets_pk PRIMARY KEY (dataset_id)
);
CREATE TABLE "experiment_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	experiment_id INTEGER NOT NULL, 
	CONSTRAINT experiment_tag_pk PRIMARY KEY ("key", experiment_id), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
INSERT INTO "experiment_tags" VALUES('mlflow.experimentKind','custom_model_development',1);
INSERT INTO "experiment_tags" VALUES('pacexp.artifacts','file:///lab/outputs/artifacts',1);
CREATE TABLE "experiments" (
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	artifact_location VARCHAR(256), 
	lifecycle_stage VARCHAR(32), 
	creation_time BIGINT, 
	last_update_time BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT experiment_pk PRIMARY KEY (experiment_id), 
	CONSTRAINT experiments_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT uq_experiments_workspace_name UNIQUE (workspace, name)
);
INSERT INTO "experiments" VALUES(0,'Default','file:///lab/outputs/artifacts/0','active',1798759338605,1798759338605,'default');
INSERT INTO "experiments" VALUES(1,'pacexp','file:///lab/outputs/artifacts','active',1798759338652,1798759338652,'default');
CREATE TABLE guardrail_configs (
	endpoint_id VARCHAR(36) NOT NULL, 
	guardrail_id VARCHAR(36) NOT NULL, 
	execution_order INTEGER, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrail_configs_pk PRIMARY KEY (endpoint_id, guardrail_id), 
	CONSTRAINT fk_guardrail_configs_endpoint_id FOREIGN KEY(endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE CASCADE, 
	CONSTRAINT fk_guardrail_configs_guardrail_id FOREIGN KEY(guardrail_id) REFERENCES guardrails (guardrail_id) ON DELETE CASCADE
);
CREATE TABLE guardrails (
	guardrail_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	stage VARCHAR(32) NOT NULL, 
	action VARCHAR(32) NOT NULL, 
	action_endpoint_id VARCHAR(36), 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT guardrails_pk PRIMARY KEY (guardrail_id), 
	CONSTRAINT fk_guardrails_scorer_version FOREIGN KEY(scorer_id, scorer_version) REFERENCES scorer_versions (scorer_id, scorer_version), 
	CONSTRAINT fk_guardrails_action_endpoint_id FOREIGN KEY(action_endpoint_id) REFERENCES endpoints (endpoint_id) ON DELETE SET NULL
);
CREATE TABLE input_tags (
	input_uuid VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	value VARCHAR(500) NOT NULL, 
	CONSTRAINT input_tags_pk PRIMARY KEY (input_uuid, name)
);
CREATE TABLE inputs (
	input_uuid VARCHAR(36) NOT NULL, 
	source_type VARCHAR(36) NOT NULL, 
	source_id VARCHAR(36) NOT NULL, 
	destination_type VARCHAR(36) NOT NULL, 
	destination_id VARCHAR(36) NOT NULL, step BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT inputs_pk PRIMARY KEY (source_type, source_id, destination_type, destination_id)
);
CREATE TABLE issue_categories (
	issue_id VARCHAR(36) NOT NULL, 
	category_hash VARCHAR(64) NOT NULL, 
	category TEXT NOT NULL, 
	CONSTRAINT issue_categories_pk PRIMARY KEY (issue_id, category_hash), 
	CONSTRAINT fk_issue_categories_issue_id FOREIGN KEY(issue_id) REFERENCES issues (issue_id) ON DELETE CASCADE
);
CREATE TABLE issues (
	issue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	description TEXT NOT NULL, 
	status VARCHAR(50) NOT NULL, 
	severity VARCHAR(50), 
	root_causes TEXT, 
	source_run_id VARCHAR(32), 
	categories TEXT, 
	created_timestamp BIGINT NOT NULL, 
	last_updated_timestamp BIGINT NOT NULL, 
	created_by VARCHAR(255), last_seen_timestamp BIGINT, last_updated_by VARCHAR(255), metadata TEXT, 
	CONSTRAINT issues_pk PRIMARY KEY (issue_id), 
	CONSTRAINT fk_issues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT fk_issues_source_run_id FOREIGN KEY(source_run_id) REFERENCES runs (run_uuid) ON DELETE SET NULL
);
CREATE TABLE job_locks (
	lock_key VARCHAR(255) NOT NULL, 
	job_id VARCHAR(36) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	CONSTRAINT job_locks_pk PRIMARY KEY (lock_key), 
	CONSTRAINT fk_job_locks_job_id FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE
);
CREATE TABLE "jobs" (
	id VARCHAR(36) NOT NULL, 
	creation_time BIGINT NOT NULL, 
	job_name VARCHAR(500) NOT NULL, 
	params TEXT NOT NULL, 
	timeout FLOAT, 
	status INTEGER NOT NULL, 
	result TEXT, 
	retry_count INTEGER NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, status_details JSON, creator VARCHAR(255), executor_backend VARCHAR(255), lease_expires_at BIGINT, status_message TEXT, progress JSON, progress_updated_at BIGINT, token_hash VARCHAR(64), scoped_permissions JSON, next_attempt_at BIGINT, 
	CONSTRAINT jobs_pk PRIMARY KEY (id)
);
CREATE TABLE label_schemas (
	schema_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	type VARCHAR(16) NOT NULL, 
	instruction TEXT, 
	enable_comment BOOLEAN DEFAULT '0' NOT NULL, 
	input_type VARCHAR(32) NOT NULL, 
	input_config TEXT NOT NULL, 
	created_by VARCHAR(255), 
	created_time BIGINT NOT NULL, 
	last_update_time BIGINT NOT NULL, 
	is_default BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT label_schemas_pk PRIMARY KEY (schema_id), 
	CONSTRAINT fk_label_schemas_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_label_schemas_exp_name UNIQUE (experiment_id, name)
);
CREATE TABLE "latest_metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT, 
	step BIGINT NOT NULL, 
	is_nan BOOLEAN NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT latest_metric_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('score_mean',300.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('score_median',300.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('score_std',2.82842712474619020204e+01,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('score_ci_low',4.58759052765059038847e+01,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('score_ci_high',6.46220343894143070409e+02,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('score_min',280.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('score_max',320.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('win_rate',1.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',2.60961494252873529853e-02,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('move_ms_max',4.149549,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('games_cut_off',0.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('seconds',2.27489890003198524937e-02,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',3.42380227506653145308e-01,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',1.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('ticks_mean',392.5,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('deaths_mean',2.5,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',161894400.0,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.54142369400869938544e+00,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('wall_seconds',2.27489890003198524937e-02,1798759337958,0,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('game.score',280.0,1798759336180,1,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759336180,1,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('game.ticks',388.0,1798759336180,1,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.017239,1798759336180,1,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('game.deaths',2.0,1798759336180,1,0,'91bb0531f2a54da0857d298219c14920');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('score_mean',50.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('score_median',50.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('score_std',0.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('score_ci_low',50.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('score_ci_high',50.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('score_min',50.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('score_max',50.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('win_rate',1.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',7.62824999999999892041e-02,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.917578,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('games_cut_off',0.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('seconds',1.6720530020393198356e-03,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',3.42380227506653145308e-01,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',1.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('ticks_mean',9.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',89628672.0,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('compile_seconds',3.61965999891253886744e-02,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('wall_seconds',1.6720530020393198356e-03,1798759339671,0,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('game.score',50.0,1798759339441,1,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759339441,1,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('game.ticks',9.0,1798759339441,1,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.012813,1798759339441,1,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798759339441,1,0,'d80b41e1b5634187960ca464b05e2893');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('score_mean',1600.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('score_median',1600.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('score_std',0.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('score_ci_low',1600.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1600.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('score_min',1600.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('score_max',1600.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('win_rate',1.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',9.84799999999999911559e-03,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('move_ms_max',4.342968,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('games_cut_off',0.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('seconds',2.15415679995203390717e-02,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',3.42380227506653145308e-01,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',1.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('ticks_mean',832.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',173568000.0,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('compile_seconds',2.57097028398857219144e+00,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('wall_seconds',2.15415679995203390717e-02,1798759344524,0,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('game.score',1600.0,1798759341610,1,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('game.level',15.0,1798759341610,1,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('game.ticks',832.0,1798759341610,1,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.012558,1798759341610,1,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798759341610,1,0,'accc9fc56aa44683b9900c166becb545');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('score_mean',1600.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('score_median',1600.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('score_std',0.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('score_ci_low',1600.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1600.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('score_min',1600.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('score_max',1600.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('win_rate',1.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',7.65150000000000118233e-03,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('move_ms_max',3.979355,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('games_cut_off',0.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('seconds',1.66410900001210393384e-02,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',3.42380227506653145308e-01,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',1.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('ticks_mean',832.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',179748864.0,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('compile_seconds',2.8933719620054034749e+00,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('wall_seconds',1.66410900001210393384e-02,1798759348509,0,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('game.score',1600.0,1798759345264,1,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('game.level',15.0,1798759345264,1,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('game.ticks',832.0,1798759345264,1,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.009638,1798759345264,1,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798759345264,1,0,'41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('score_mean',-22.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('score_median',-22.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('score_std',5.10531096016687286004e+02,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('score_ci_low',-4.60893990975906854166e+03,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('score_ci_high',6.22727720728928306904e+03,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('score_min',-383.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('score_max',339.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0243115,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('move_ms_max',1.048613,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('games_cut_off',0.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('seconds',3.010639999047270976e-03,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',1000000.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('ticks_mean',52.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('deaths_mean',1.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('memory_bytes',1000000.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',152952832.0,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.13355787099317240063e+00,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('wall_seconds',3.010639999047270976e-03,1798759350590,0,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('game.score',339.0,1798759349239,1,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798759349239,1,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('game.ticks',91.0,1798759349239,1,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.013188,1798759349239,1,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "latest_metrics" VALUES('game.deaths',1.0,1798759349239,1,0,'16f9e371439448f9ad5e4a99bd0cfb2b');
CREATE TABLE logged_model_metrics (
	model_id VARCHAR(36) NOT NULL, 
	metric_name VARCHAR(500) NOT NULL, 
	metric_timestamp_ms BIGINT NOT NULL, 
	metric_step BIGINT NOT NULL, 
	metric_value FLOAT, 
	experiment_id INTEGER NOT NULL, 
	run_id VARCHAR(32) NOT NULL, 
	dataset_uuid VARCHAR(36), 
	dataset_name VARCHAR(500), 
	dataset_digest VARCHAR(36), 
	CONSTRAINT logged_model_metrics_pk PRIMARY KEY (model_id, metric_name, metric_timestamp_ms, metric_step, run_id), 
	CONSTRAINT fk_logged_model_metrics_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_metrics_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE, 
	CONSTRAINT fk_logged_model_metrics_run_id FOREIGN KEY(run_id) REFERENCES runs (run_uuid) ON DELETE CASCADE
);
CREATE TABLE logged_model_params (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	param_key VARCHAR(255) NOT NULL, 
	param_value TEXT NOT NULL, 
	CONSTRAINT logged_model_params_pk PRIMARY KEY (model_id, param_key), 
	CONSTRAINT fk_logged_model_params_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_params_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_model_tags (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	tag_key VARCHAR(255) NOT NULL, 
	tag_value TEXT NOT NULL, 
	CONSTRAINT logged_model_tags_pk PRIMARY KEY (model_id, tag_key), 
	CONSTRAINT fk_logged_model_tags_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_logged_model_tags_model_id FOREIGN KEY(model_id) REFERENCES logged_models (model_id) ON DELETE CASCADE
);
CREATE TABLE logged_models (
	model_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(500) NOT NULL, 
	artifact_location VARCHAR(1000) NOT NULL, 
	creation_timestamp_ms BIGINT NOT NULL, 
	last_updated_timestamp_ms BIGINT NOT NULL, 
	status INTEGER NOT NULL, 
	lifecycle_stage VARCHAR(32), 
	model_type VARCHAR(500), 
	source_run_id VARCHAR(32), 
	status_message VARCHAR(1000), 
	CONSTRAINT logged_models_pk PRIMARY KEY (model_id), 
	CONSTRAINT logged_models_lifecycle_stage_check CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT fk_logged_models_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE mcp_access_endpoints (
	id VARCHAR(36) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	server_name VARCHAR(256) NOT NULL, 
	server_version VARCHAR(128), 
	server_alias VARCHAR(256), 
	url VARCHAR(2048) NOT NULL, 
	transport_type VARCHAR(32) DEFAULT 'streamable-http' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_access_endpoints_pk PRIMARY KEY (id), 
	CONSTRAINT mcp_access_endpoints_server_fkey FOREIGN KEY(workspace, server_name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	CONSTRAINT mcp_server_aliases_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT mcp_server_aliases_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_tags_pk PRIMARY KEY (workspace, name, "key"), 
	CONSTRAINT mcp_server_tags_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	CONSTRAINT mcp_server_version_tags_pk PRIMARY KEY (workspace, name, version, "key"), 
	CONSTRAINT mcp_server_version_tags_version_fkey FOREIGN KEY(workspace, name, version) REFERENCES mcp_server_versions (workspace, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_server_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	version VARCHAR(128) NOT NULL, 
	version_major INTEGER NOT NULL, 
	version_minor INTEGER NOT NULL, 
	version_patch INTEGER NOT NULL, 
	version_prerelease_sort_key VARCHAR(512) NOT NULL, 
	server_json JSON NOT NULL, 
	status VARCHAR(20) DEFAULT 'draft' NOT NULL, 
	tools JSON, 
	source VARCHAR(512), 
	connect_options JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_server_versions_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT mcp_server_versions_server_fkey FOREIGN KEY(workspace, name) REFERENCES mcp_servers (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE mcp_servers (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	display_name VARCHAR(256), 
	description TEXT, 
	icons JSON, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT mcp_servers_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE "metrics" (
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT NOT NULL, 
	timestamp BIGINT NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	step BIGINT DEFAULT '0' NOT NULL, 
	is_nan BOOLEAN DEFAULT '0' NOT NULL, 
	CONSTRAINT metric_pk PRIMARY KEY ("key", timestamp, step, run_uuid, value, is_nan), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid), 
	CHECK (is_nan IN (0, 1))
);
INSERT INTO "metrics" VALUES('games',2.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('score_mean',300.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('score_median',300.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('score_std',2.82842712474619020204e+01,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',4.58759052765059038847e+01,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',6.46220343894143070409e+02,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('score_min',280.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('score_max',320.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('win_rate',1.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',2.60961494252873529853e-02,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',4.149549,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',0.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('seconds',2.27489890003198524937e-02,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',3.42380227506653145308e-01,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',1.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',392.5,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',2.5,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',161894400.0,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.54142369400869938544e+00,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',2.27489890003198524937e-02,1798759337958,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('game.score',320.0,1798759336180,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759336180,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('game.ticks',397.0,1798759336180,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.034752,1798759336180,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('game.deaths',3.0,1798759336180,'91bb0531f2a54da0857d298219c14920',0,0);
INSERT INTO "metrics" VALUES('game.score',280.0,1798759336180,'91bb0531f2a54da0857d298219c14920',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759336180,'91bb0531f2a54da0857d298219c14920',1,0);
INSERT INTO "metrics" VALUES('game.ticks',388.0,1798759336180,'91bb0531f2a54da0857d298219c14920',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.017239,1798759336180,'91bb0531f2a54da0857d298219c14920',1,0);
INSERT INTO "metrics" VALUES('game.deaths',2.0,1798759336180,'91bb0531f2a54da0857d298219c14920',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('score_mean',50.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('score_median',50.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('score_std',0.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',50.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',50.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('score_min',50.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('score_max',50.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('win_rate',1.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',7.62824999999999892041e-02,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.917578,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',0.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('seconds',1.6720530020393198356e-03,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',3.42380227506653145308e-01,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',1.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',9.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',89628672.0,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',3.61965999891253886744e-02,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',1.6720530020393198356e-03,1798759339671,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('game.score',50.0,1798759339441,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759339441,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('game.ticks',9.0,1798759339441,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.139752,1798759339441,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759339441,'d80b41e1b5634187960ca464b05e2893',0,0);
INSERT INTO "metrics" VALUES('game.score',50.0,1798759339441,'d80b41e1b5634187960ca464b05e2893',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759339441,'d80b41e1b5634187960ca464b05e2893',1,0);
INSERT INTO "metrics" VALUES('game.ticks',9.0,1798759339441,'d80b41e1b5634187960ca464b05e2893',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.012813,1798759339441,'d80b41e1b5634187960ca464b05e2893',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759339441,'d80b41e1b5634187960ca464b05e2893',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('score_mean',1600.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('score_median',1600.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('score_std',0.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',1600.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1600.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('score_min',1600.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('score_max',1600.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('win_rate',1.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',9.84799999999999911559e-03,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',4.342968,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',0.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('seconds',2.15415679995203390717e-02,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',3.42380227506653145308e-01,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',1.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',832.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',173568000.0,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',2.57097028398857219144e+00,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',2.15415679995203390717e-02,1798759344524,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('game.score',1600.0,1798759341610,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('game.level',15.0,1798759341610,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('game.ticks',832.0,1798759341610,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.007138,1798759341610,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759341610,'accc9fc56aa44683b9900c166becb545',0,0);
INSERT INTO "metrics" VALUES('game.score',1600.0,1798759341610,'accc9fc56aa44683b9900c166becb545',1,0);
INSERT INTO "metrics" VALUES('game.level',15.0,1798759341610,'accc9fc56aa44683b9900c166becb545',1,0);
INSERT INTO "metrics" VALUES('game.ticks',832.0,1798759341610,'accc9fc56aa44683b9900c166becb545',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.012558,1798759341610,'accc9fc56aa44683b9900c166becb545',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759341610,'accc9fc56aa44683b9900c166becb545',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('score_mean',1600.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('score_median',1600.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('score_std',0.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',1600.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1600.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('score_min',1600.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('score_max',1600.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('win_rate',1.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',7.65150000000000118233e-03,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',3.979355,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',0.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('seconds',1.66410900001210393384e-02,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',3.42380227506653145308e-01,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',1.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',832.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',179748864.0,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',2.8933719620054034749e+00,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',1.66410900001210393384e-02,1798759348509,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('game.score',1600.0,1798759345264,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('game.level',15.0,1798759345264,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('game.ticks',832.0,1798759345264,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.005665,1798759345264,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759345264,'41b5a346e3e7490db1f85720abd2f2db',0,0);
INSERT INTO "metrics" VALUES('game.score',1600.0,1798759345264,'41b5a346e3e7490db1f85720abd2f2db',1,0);
INSERT INTO "metrics" VALUES('game.level',15.0,1798759345264,'41b5a346e3e7490db1f85720abd2f2db',1,0);
INSERT INTO "metrics" VALUES('game.ticks',832.0,1798759345264,'41b5a346e3e7490db1f85720abd2f2db',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.009638,1798759345264,'41b5a346e3e7490db1f85720abd2f2db',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798759345264,'41b5a346e3e7490db1f85720abd2f2db',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('score_mean',-22.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('score_median',-22.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('score_std',5.10531096016687286004e+02,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',-4.60893990975906854166e+03,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',6.22727720728928306904e+03,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('score_min',-383.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('score_max',339.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0243115,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',1.048613,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',0.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('seconds',3.010639999047270976e-03,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',1000000.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',52.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',1.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('memory_bytes',1000000.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',152952832.0,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.13355787099317240063e+00,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',3.010639999047270976e-03,1798759350590,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('game.score',-383.0,1798759349239,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759349239,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('game.ticks',13.0,1798759349239,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.102176,1798759349239,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759349239,'16f9e371439448f9ad5e4a99bd0cfb2b',0,0);
INSERT INTO "metrics" VALUES('game.score',339.0,1798759349239,'16f9e371439448f9ad5e4a99bd0cfb2b',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798759349239,'16f9e371439448f9ad5e4a99bd0cfb2b',1,0);
INSERT INTO "metrics" VALUES('game.ticks',91.0,1798759349239,'16f9e371439448f9ad5e4a99bd0cfb2b',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.013188,1798759349239,'16f9e371439448f9ad5e4a99bd0cfb2b',1,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798759349239,'16f9e371439448f9ad5e4a99bd0cfb2b',1,0);
CREATE TABLE "model_definitions" (
	model_definition_id VARCHAR(36) NOT NULL, 
	name VARCHAR(255) NOT NULL, 
	secret_id VARCHAR(36), 
	provider VARCHAR(64) NOT NULL, 
	model_name VARCHAR(256) NOT NULL, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_definitions_pk PRIMARY KEY (model_definition_id), 
	CONSTRAINT fk_model_definitions_secret_id FOREIGN KEY(secret_id) REFERENCES secrets (secret_id) ON DELETE SET NULL, 
	CONSTRAINT uq_model_definitions_workspace_name UNIQUE (workspace, name)
);
CREATE TABLE "model_version_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_tag_pk PRIMARY KEY (workspace, "key", name, version), 
	CONSTRAINT fk_model_version_tags_model_versions FOREIGN KEY(workspace, name, version) REFERENCES model_versions (workspace, name, version) ON UPDATE CASCADE
);
CREATE TABLE "model_versions" (
	name VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	user_id VARCHAR(256), 
	current_stage VARCHAR(20), 
	source VARCHAR(500), 
	run_id VARCHAR(32), 
	status VARCHAR(20), 
	status_message VARCHAR(500), 
	run_link VARCHAR(500), 
	storage_location VARCHAR(500), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT model_version_pk PRIMARY KEY (workspace, name, version), 
	CONSTRAINT fk_model_versions_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE online_scoring_configs (
	online_scoring_config_id VARCHAR(36) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	sample_rate FLOAT NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	filter_string TEXT, 
	CONSTRAINT online_scoring_config_pk PRIMARY KEY (online_scoring_config_id), 
	CONSTRAINT fk_online_scoring_configs_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE, 
	CONSTRAINT fk_online_scoring_configs_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id)
);
CREATE TABLE "params" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000) NOT NULL, 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT param_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "params" VALUES('agent','greedy','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine','console','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine.max_ticks','50000','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine.ghost_count','4','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine.power_pills','True','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine.foresight','False','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine.lives','3','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine.start_level','1','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine.levels','0','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine.pill_points','1','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine.power_pill_points','0','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('engine.ghost_points','20','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('ghosts','course','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('maze','arcade1','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('heuristic','default','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('games','2','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('seed','0','91bb0531f2a54da0857d298219c14920');
INSERT INTO "params" VALUES('agent','greedy','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine','classic','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine.max_ticks','50000','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine.ghost_count','4','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine.power_pills','True','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine.foresight','False','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine.lives','2','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine.start_level','1','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine.levels','0','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine.pill_points','10','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine.power_pill_points','50','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('engine.ghost_points','200','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('ghosts','course','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('maze','escape','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('heuristic','default','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('games','2','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('seed','0','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "params" VALUES('agent','greedy','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('engine','mspacman','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('engine.max_ticks','50000','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('engine.ghost_count','4','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('engine.power_pills','True','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('engine.foresight','False','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('engine.lives','3','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('engine.start_level','0','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('engine.levels','20','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('engine.pill_share','1.0','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('ghosts','course','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('maze','table.tsv','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('maze.path','/lab/table.tsv','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('heuristic','default','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('games','2','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('seed','0','accc9fc56aa44683b9900c166becb545');
INSERT INTO "params" VALUES('agent','greedy','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('engine','mspacman2025','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('engine.max_ticks','50000','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('engine.ghost_count','4','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('engine.power_pills','True','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('engine.foresight','True','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('engine.lives','3','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('engine.start_level','0','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('engine.levels','20','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('engine.pill_share','1.0','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('ghosts','course','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('maze','escape','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('heuristic','default','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('games','2','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('seed','0','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "params" VALUES('agent','greedy','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "params" VALUES('engine','berkeley','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "params" VALUES('engine.max_ticks','10000','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "params" VALUES('engine.ghost_count','4','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "params" VALUES('engine.power_pills','True','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "params" VALUES('engine.foresight','False','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "params" VALUES('ghosts','random','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "params" VALUES('maze','campus','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "params" VALUES('heuristic','default','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "params" VALUES('games','2','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "params" VALUES('seed','0','16f9e371439448f9ad5e4a99bd0cfb2b');
CREATE TABLE "registered_model_aliases" (
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_alias_pk PRIMARY KEY (workspace, name, alias), 
	CONSTRAINT fk_registered_model_aliases_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE "registered_model_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(5000), 
	name VARCHAR(256) NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_tag_pk PRIMARY KEY (workspace, "key", name), 
	CONSTRAINT fk_registered_model_tags_registered_models FOREIGN KEY(workspace, name) REFERENCES registered_models (workspace, name) ON UPDATE CASCADE
);
CREATE TABLE "registered_models" (
	name VARCHAR(256) NOT NULL, 
	creation_time BIGINT, 
	last_updated_time BIGINT, 
	description VARCHAR(5000), 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT registered_model_pk PRIMARY KEY (workspace, name)
);
CREATE TABLE review_queue_items (
	queue_id VARCHAR(36) NOT NULL, 
	item_type VARCHAR(16) NOT NULL, 
	item_id VARCHAR(50) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	completed_by VARCHAR(250), 
	completed_time_ms BIGINT, 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	CONSTRAINT review_queue_items_pk PRIMARY KEY (queue_id, item_id), 
	CONSTRAINT fk_review_queue_items_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_label_schemas (
	queue_id VARCHAR(36) NOT NULL, 
	schema_id VARCHAR(36) NOT NULL, 
	CONSTRAINT review_queue_label_schemas_pk PRIMARY KEY (queue_id, schema_id), 
	CONSTRAINT fk_review_queue_label_schemas_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queue_users (
	queue_id VARCHAR(36) NOT NULL, 
	user_id VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queue_users_pk PRIMARY KEY (queue_id, user_id), 
	CONSTRAINT fk_review_queue_users_queue_id FOREIGN KEY(queue_id) REFERENCES review_queues (queue_id) ON DELETE CASCADE
);
CREATE TABLE review_queues (
	queue_id VARCHAR(36) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	name VARCHAR(250) NOT NULL, 
	queue_type VARCHAR(16) NOT NULL, 
	created_by VARCHAR(255), 
	creation_time_ms BIGINT NOT NULL, 
	last_update_time_ms BIGINT NOT NULL, 
	name_key VARCHAR(250) NOT NULL, 
	CONSTRAINT review_queues_pk PRIMARY KEY (queue_id), 
	CONSTRAINT fk_review_queues_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE, 
	CONSTRAINT uq_review_queues_experiment_name_key UNIQUE (experiment_id, name_key)
);
CREATE TABLE "runs" (
	run_uuid VARCHAR(32) NOT NULL, 
	name VARCHAR(250), 
	source_type VARCHAR(20), 
	source_name VARCHAR(500), 
	entry_point_name VARCHAR(50), 
	user_id VARCHAR(256), 
	status VARCHAR(9), 
	start_time BIGINT, 
	end_time BIGINT, 
	source_version VARCHAR(50), 
	lifecycle_stage VARCHAR(20), 
	artifact_uri VARCHAR(200), 
	experiment_id INTEGER, deleted_time BIGINT, 
	CONSTRAINT run_pk PRIMARY KEY (run_uuid), 
	CONSTRAINT source_type CHECK (source_type IN ('NOTEBOOK', 'JOB', 'LOCAL', 'UNKNOWN', 'PROJECT')), 
	CONSTRAINT runs_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CHECK (status IN ('SCHEDULED', 'FAILED', 'FINISHED', 'RUNNING', 'KILLED'))
);
INSERT INTO "runs" VALUES('91bb0531f2a54da0857d298219c14920','greedy console arcade1 games=2','UNKNOWN','','','unknown','FINISHED',1798759336180,1798759337958,'','active','file:///lab/outputs/artifacts/91bb0531f2a54da0857d298219c14920/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d80b41e1b5634187960ca464b05e2893','greedy classic escape games=2','UNKNOWN','','','unknown','FINISHED',1798759339441,1798759339671,'','active','file:///lab/outputs/artifacts/d80b41e1b5634187960ca464b05e2893/artifacts',1,NULL);
INSERT INTO "runs" VALUES('accc9fc56aa44683b9900c166becb545','greedy mspacman table.tsv games=2','UNKNOWN','','','unknown','FINISHED',1798759341610,1798759344524,'','active','file:///lab/outputs/artifacts/accc9fc56aa44683b9900c166becb545/artifacts',1,NULL);
INSERT INTO "runs" VALUES('41b5a346e3e7490db1f85720abd2f2db','greedy mspacman2025 escape games=2','UNKNOWN','','','unknown','FINISHED',1798759345264,1798759348509,'','active','file:///lab/outputs/artifacts/41b5a346e3e7490db1f85720abd2f2db/artifacts',1,NULL);
INSERT INTO "runs" VALUES('16f9e371439448f9ad5e4a99bd0cfb2b','greedy berkeley campus games=2','UNKNOWN','','','unknown','FINISHED',1798759349239,1798759350590,'','active','file:///lab/outputs/artifacts/16f9e371439448f9ad5e4a99bd0cfb2b/artifacts',1,NULL);
CREATE TABLE scheduler_leases (
	lease_key VARCHAR(255) NOT NULL, 
	acquired_at BIGINT NOT NULL, 
	ttl_seconds INTEGER NOT NULL, 
	CONSTRAINT scheduler_leases_pk PRIMARY KEY (lease_key)
);
CREATE TABLE scorer_tags (
	scorer_id VARCHAR(36) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT scorer_tag_pk PRIMARY KEY (scorer_id, "key"), 
	CONSTRAINT fk_scorer_tags_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorer_versions (
	scorer_id VARCHAR(36) NOT NULL, 
	scorer_version INTEGER NOT NULL, 
	serialized_scorer TEXT NOT NULL, 
	creation_time BIGINT, 
	CONSTRAINT scorer_version_pk PRIMARY KEY (scorer_id, scorer_version), 
	CONSTRAINT fk_scorer_versions_scorer_id FOREIGN KEY(scorer_id) REFERENCES scorers (scorer_id) ON DELETE CASCADE
);
CREATE TABLE scorers (
	experiment_id INTEGER NOT NULL, 
	scorer_name VARCHAR(256) NOT NULL, 
	scorer_id VARCHAR(36) NOT NULL, 
	CONSTRAINT scorer_pk PRIMARY KEY (scorer_id), 
	CONSTRAINT fk_scorers_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE "secrets" (
	secret_id VARCHAR(36) NOT NULL, 
	secret_name VARCHAR(255) NOT NULL, 
	encrypted_value BLOB NOT NULL, 
	wrapped_dek BLOB NOT NULL, 
	kek_version INTEGER NOT NULL, 
	masked_value VARCHAR(500) NOT NULL, 
	provider VARCHAR(64), 
	auth_config TEXT, 
	description TEXT, 
	created_by VARCHAR(255), 
	created_at BIGINT NOT NULL, 
	last_updated_by VARCHAR(255), 
	last_updated_at BIGINT NOT NULL, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT secrets_pk PRIMARY KEY (secret_id), 
	CONSTRAINT uq_secrets_workspace_secret_name UNIQUE (workspace, secret_name)
);
CREATE TABLE skill_aliases (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	alias VARCHAR(256) NOT NULL, 
	version INTEGER NOT NULL, 
	CONSTRAINT skill_aliases_pk PRIMARY KEY (workspace, organization, name, alias), 
	CONSTRAINT skill_aliases_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_tags_pk PRIMARY KEY (workspace, organization, name, "key"), 
	CONSTRAINT skill_tags_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_version_tags (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value TEXT, 
	CONSTRAINT skill_version_tags_pk PRIMARY KEY (workspace, organization, name, version, "key"), 
	CONSTRAINT skill_version_tags_version_fkey FOREIGN KEY(workspace, organization, name, version) REFERENCES skill_versions (workspace, organization, name, version) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skill_versions (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	version INTEGER NOT NULL, 
	source_type VARCHAR(20), 
	source VARCHAR(2048), 
	ref VARCHAR(2048), 
	subpath VARCHAR(2048), 
	digest VARCHAR(64), 
	status VARCHAR(20) DEFAULT 'active' NOT NULL, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skill_versions_pk PRIMARY KEY (workspace, organization, name, version), 
	CONSTRAINT skill_versions_skill_fkey FOREIGN KEY(workspace, organization, name) REFERENCES skills (workspace, organization, name) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE skills (
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	organization VARCHAR(64) DEFAULT '' NOT NULL, 
	name VARCHAR(128) NOT NULL, 
	description TEXT, 
	icons JSON, 
	search_text TEXT, 
	created_by VARCHAR(256), 
	last_updated_by VARCHAR(256), 
	created_at BIGINT NOT NULL, 
	last_updated_at BIGINT NOT NULL, 
	CONSTRAINT skills_pk PRIMARY KEY (workspace, organization, name)
);
CREATE TABLE span_metrics (
	trace_id VARCHAR(50) NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT span_metrics_pk PRIMARY KEY (trace_id, span_id, "key"), 
	CONSTRAINT fk_span_metrics_span FOREIGN KEY(trace_id, span_id) REFERENCES spans (trace_id, span_id) ON DELETE CASCADE
);
CREATE TABLE "spans" (
	trace_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	span_id VARCHAR(50) NOT NULL, 
	parent_span_id VARCHAR(50), 
	name TEXT, 
	type VARCHAR(500), 
	status VARCHAR(50) NOT NULL, 
	start_time_unix_nano BIGINT NOT NULL, 
	end_time_unix_nano BIGINT, 
	duration_ns BIGINT GENERATED ALWAYS AS (end_time_unix_nano - start_time_unix_nano) STORED, 
	content TEXT NOT NULL, 
	input_cost FLOAT, 
	output_cost FLOAT, 
	total_cost FLOAT, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	CONSTRAINT spans_pk PRIMARY KEY (trace_id, span_id), 
	CONSTRAINT fk_spans_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CONSTRAINT fk_spans_trace_id FOREIGN KEY(trace_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE sql_assessment_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_assessment_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_span_cost_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	model_name VARCHAR(500), 
	model_provider VARCHAR(500), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	CONSTRAINT sql_span_cost_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_metric_daily_rollups (
	id INTEGER NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	metric_name VARCHAR(250) NOT NULL, 
	grouping_set VARCHAR(50) NOT NULL, 
	trace_status VARCHAR(50), 
	sample_count BIGINT NOT NULL, 
	sum_value FLOAT, 
	min_value FLOAT, 
	max_value FLOAT, 
	p50_value FLOAT, 
	p90_value FLOAT, 
	p99_value FLOAT, 
	CONSTRAINT sql_trace_metric_daily_rollups_pk PRIMARY KEY (id)
);
CREATE TABLE sql_trace_rollup_rebuild_queue (
	experiment_id INTEGER NOT NULL, 
	rollup_day DATE NOT NULL, 
	rollup_family VARCHAR(50) NOT NULL, 
	CONSTRAINT sql_trace_rollup_rebuild_queue_pk PRIMARY KEY (experiment_id, rollup_day, rollup_family)
);
CREATE TABLE "tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	run_uuid VARCHAR(32) NOT NULL, 
	CONSTRAINT tag_pk PRIMARY KEY ("key", run_uuid), 
	FOREIGN KEY(run_uuid) REFERENCES runs (run_uuid)
);
INSERT INTO "tags" VALUES('pacexp.id','ef898bf7f7fd4c96863ba86f421db0b6','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('pacexp.kind','run','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/console','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('agent_hash','dae4bc01e4cdbb54642f4ff0848bafffdd63c203be8eca985ee7d62f2f048706','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('rules_version','1','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('version.python','3.11.7','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('version.numba','0.68.1','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('pacexp.name','greedy console arcade1 games=2','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('mlflow.runName','greedy console arcade1 games=2','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 300 (over many games, probably 45.9 to 646). Games won: 100%. Memory: under 1 MB.

**Played:** agent=greedy, engine=console, maze=arcade1, 2 games on seeds from 0.

**To repeat it:**

`` pacexp agent=greedy engine=console maze=arcade1 games=2 pictures=false ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/console ``

**To see its worst game:**

`` pacexp replay /lab/outputs/console ``','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('pacexp.written','80c8a31d 44136fa3','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759337.958737','91bb0531f2a54da0857d298219c14920');
INSERT INTO "tags" VALUES('pacexp.id','573d2867365241f3bd8efc8f9a3e1c22','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('pacexp.kind','run','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/classic','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('maze_hash','360bd78aec643a4b619cfaeeb8dbcf2f3d4acc874cbfead7bf74bdee54c0be11','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('agent_hash','dae4bc01e4cdbb54642f4ff0848bafffdd63c203be8eca985ee7d62f2f048706','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('rules_version','1','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('version.python','3.11.7','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('version.numba','0.68.1','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('pacexp.name','greedy classic escape games=2','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('mlflow.runName','greedy classic escape games=2','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 50. Games won: 100%. Memory: under 1 MB.

**Played:** agent=greedy, engine=classic, maze=escape, 2 games on seeds from 0.

**To repeat it:**

`` pacexp agent=greedy engine=classic maze=escape games=2 pictures=false marks=true ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/classic ``

**To see its worst game:**

`` pacexp replay /lab/outputs/classic ``','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('pacexp.written','36a2d030 44136fa3','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759339.6713078','d80b41e1b5634187960ca464b05e2893');
INSERT INTO "tags" VALUES('pacexp.id','798988c368a64a10a4f1d37873fec3be','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('pacexp.kind','run','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/mspacman','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('maze_hash','54ef512985e34df0e9b046ad6244be4043e5a54bcc6bc911efb0b99e5d9fbd91','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('agent_hash','dae4bc01e4cdbb54642f4ff0848bafffdd63c203be8eca985ee7d62f2f048706','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('rules_version','1','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('version.python','3.11.7','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('version.numba','0.68.1','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('pacexp.name','greedy mspacman table.tsv games=2','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('mlflow.runName','greedy mspacman table.tsv games=2','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 1,600. Games won: 100%. Memory: under 1 MB.

**Played:** agent=greedy, engine=mspacman, maze=table.tsv, 2 games on seeds from 0.

**To repeat it:**

`` pacexp agent=greedy engine=mspacman maze=table.tsv games=2 pictures=false ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/mspacman ``

**To see its worst game:**

`` pacexp replay /lab/outputs/mspacman ``','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('pacexp.written','3ff7fbc4 44136fa3','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759344.5244176','accc9fc56aa44683b9900c166becb545');
INSERT INTO "tags" VALUES('pacexp.id','d5eae1119db442a4b91732ecde2d16c8','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('pacexp.kind','run','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/mspacman2025','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('maze_hash','360bd78aec643a4b619cfaeeb8dbcf2f3d4acc874cbfead7bf74bdee54c0be11','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('agent_hash','dae4bc01e4cdbb54642f4ff0848bafffdd63c203be8eca985ee7d62f2f048706','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('rules_version','1','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('version.python','3.11.7','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('version.numba','0.68.1','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('pacexp.name','greedy mspacman2025 escape games=2','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('mlflow.runName','greedy mspacman2025 escape games=2','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 1,600. Games won: 100%. Memory: under 1 MB.

**Played:** agent=greedy, engine=mspacman2025, maze=escape, engine.foresight=True, 2 games on seeds from 0.

**To repeat it:**

`` pacexp agent=greedy engine=mspacman2025 maze=escape games=2 pictures=false ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/mspacman2025 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/mspacman2025 ``','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('pacexp.written','ccb7ec54 44136fa3','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759348.509519','41b5a346e3e7490db1f85720abd2f2db');
INSERT INTO "tags" VALUES('pacexp.id','5e8a1138db2c4fc686c61350ff76abbc','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('pacexp.kind','run','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/berkeley','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('maze_hash','df4e64cb449a42c7bb34647d5435d84fb9e4787a609046f3187c34ce82b7028a','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('agent_hash','dae4bc01e4cdbb54642f4ff0848bafffdd63c203be8eca985ee7d62f2f048706','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('rules_version','1','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('version.pacexp','0.3.0','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('version.python','3.11.7','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('version.numba','0.68.1','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('pacexp.name','greedy berkeley campus games=2','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('mlflow.runName','greedy berkeley campus games=2','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score -22 (over many games, probably -4,609 to 6,227). Games won: 0%. Memory: under 1 MB.

**Played:** agent=greedy, engine=berkeley, maze=campus, ghosts=random, 2 games on seeds from 0.

**To repeat it:**

`` pacexp agent=greedy engine=berkeley maze=campus games=2 pictures=false ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/berkeley ``

**To see its worst game:**

`` pacexp replay /lab/outputs/berkeley ``','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('pacexp.written','17a871ec 44136fa3','16f9e371439448f9ad5e4a99bd0cfb2b');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798759350.5903506','16f9e371439448f9ad5e4a99bd0cfb2b');
CREATE TABLE "trace_info" (
	request_id VARCHAR(50) NOT NULL, 
	experiment_id INTEGER NOT NULL, 
	timestamp_ms BIGINT NOT NULL, 
	execution_time_ms BIGINT, 
	status VARCHAR(50) NOT NULL, 
	client_request_id VARCHAR(50), 
	request_preview VARCHAR(1000), 
	response_preview VARCHAR(1000), 
	db_payload_generation INTEGER DEFAULT '0' NOT NULL, trace_name VARCHAR(4096), session_id VARCHAR(250), input_tokens BIGINT, output_tokens BIGINT, total_tokens BIGINT, cache_read_input_tokens BIGINT, cache_creation_input_tokens BIGINT, cache_creation_input_tokens_above_1hr BIGINT, input_cost FLOAT, output_cost FLOAT, total_cost FLOAT, 
	CONSTRAINT trace_info_pk PRIMARY KEY (request_id), 
	CONSTRAINT fk_trace_info_experiment_id FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id) ON DELETE CASCADE
);
CREATE TABLE trace_metrics (
	request_id VARCHAR(50) NOT NULL, 
	"key" VARCHAR(250) NOT NULL, 
	value FLOAT, 
	CONSTRAINT trace_metrics_pk PRIMARY KEY (request_id, "key"), 
	CONSTRAINT fk_trace_metrics_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_request_metadata" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_request_metadata_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_request_metadata_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE "trace_tags" (
	"key" VARCHAR(250) NOT NULL, 
	value VARCHAR(8000), 
	request_id VARCHAR(50) NOT NULL, 
	CONSTRAINT trace_tag_pk PRIMARY KEY ("key", request_id), 
	CONSTRAINT fk_trace_tags_request_id FOREIGN KEY(request_id) REFERENCES trace_info (request_id) ON DELETE CASCADE
);
CREATE TABLE webhook_events (
	webhook_id VARCHAR(256) NOT NULL, 
	entity VARCHAR(50) NOT NULL, 
	action VARCHAR(50) NOT NULL, 
	CONSTRAINT webhook_event_pk PRIMARY KEY (webhook_id, entity, action), 
	FOREIGN KEY(webhook_id) REFERENCES webhooks (webhook_id) ON DELETE cascade
);
CREATE TABLE "webhooks" (
	webhook_id VARCHAR(256) NOT NULL, 
	name VARCHAR(256) NOT NULL, 
	description VARCHAR(1000), 
	url VARCHAR(500) NOT NULL, 
	status VARCHAR(20) DEFAULT 'ACTIVE' NOT NULL, 
	secret VARCHAR(1000), 
	creation_timestamp BIGINT, 
	last_updated_timestamp BIGINT, 
	deleted_timestamp BIGINT, 
	workspace VARCHAR(63) DEFAULT 'default' NOT NULL, 
	CONSTRAINT webhook_pk PRIMARY KEY (webhook_id)
);
CREATE TABLE workspaces (
	name VARCHAR(63) NOT NULL, 
	description TEXT, 
	default_artifact_root TEXT, trace_archival_location TEXT, trace_archival_retention VARCHAR(32), 
	CONSTRAINT workspaces_pk PRIMARY KEY (name)
);
INSERT INTO "workspaces" VALUES('default','Default workspace for legacy resources',NULL,NULL,NULL);
CREATE INDEX index_metrics_run_uuid ON metrics (run_uuid);
CREATE INDEX index_latest_metrics_run_uuid ON latest_metrics (run_uuid);
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
CREATE INDEX index_logged_model_metrics_model_id ON logged_model_metrics (model_id);
CREATE INDEX index_entity_associations_association_id ON entity_associations (association_id);
CREATE INDEX index_entity_associations_reverse_lookup ON entity_associations (destination_type, destination_id, source_type, source_id);
CREATE INDEX idx_webhook_events_entity ON webhook_events (entity);
CREATE INDEX idx_webhook_events_action ON webhook_events (action);
CREATE INDEX idx_webhook_events_entity_action ON webhook_events (entity, action);
CREATE UNIQUE INDEX index_scorers_experiment_id_scorer_name ON scorers (experiment_id, scorer_name);
CREATE INDEX index_scorer_versions_scorer_id ON scorer_versions (scorer_id);
CREATE INDEX index_evaluation_dataset_tags_dataset_id ON evaluation_dataset_tags (dataset_id);
CREATE INDEX index_evaluation_dataset_records_dataset_id ON evaluation_dataset_records (dataset_id);
CREATE INDEX index_endpoint_model_mappings_endpoint_id ON endpoint_model_mappings (endpoint_id);
CREATE INDEX index_endpoint_model_mappings_model_definition_id ON endpoint_model_mappings (model_definition_id);
CREATE INDEX index_endpoint_tags_endpoint_id ON endpoint_tags (endpoint_id);
CREATE INDEX index_trace_metrics_request_id ON trace_metrics (request_id);
CREATE UNIQUE INDEX unique_endpoint_model_linkage_mapping ON endpoint_model_mappings (endpoint_id, model_definition_id, linkage_type);
CREATE INDEX index_span_metrics_trace_id_span_id ON span_metrics (trace_id, span_id);
CREATE INDEX index_evaluation_datasets_created_time ON evaluation_datasets (created_time);
CREATE INDEX index_evaluation_datasets_name ON evaluation_datasets (name);
CREATE INDEX idx_webhooks_status ON webhooks (status);
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE TRIGGER prevent_secrets_aad_mutation
BEFORE UPDATE ON secrets
FOR EACH ROW
WHEN OLD.secret_id != NEW.secret_id OR OLD.secret_name != NEW.secret_name
BEGIN
    SELECT RAISE(ABORT, 'secret_id and secret_name are immutable (used as AAD in encryption)');
END;
CREATE INDEX index_model_definitions_provider ON model_definitions (provider);
CREATE INDEX index_model_definitions_secret_id ON model_definitions (secret_id);
CREATE INDEX index_jobs_name_status_creation_time ON jobs (job_name, workspace, status, creation_time);
CREATE INDEX idx_experiments_workspace ON experiments (workspace);
CREATE INDEX idx_registered_models_workspace ON registered_models (workspace);
CREATE INDEX idx_experiments_workspace_creation_time ON experiments (workspace, creation_time);
CREATE INDEX idx_evaluation_datasets_workspace ON evaluation_datasets (workspace);
CREATE INDEX idx_webhooks_workspace ON webhooks (workspace);
CREATE INDEX idx_secrets_workspace ON secrets (workspace);
CREATE INDEX idx_endpoints_workspace ON endpoints (workspace);
CREATE INDEX idx_model_definitions_workspace ON model_definitions (workspace);
CREATE INDEX idx_budget_policies_workspace ON budget_policies (workspace);
CREATE INDEX index_issues_experiment_id ON issues (experiment_id);
CREATE INDEX index_issues_source_run_id ON issues (source_run_id);
CREATE INDEX index_issues_status ON issues (status);
CREATE INDEX index_metrics_run_uuid_key_step ON metrics (run_uuid, "key", step);
CREATE INDEX idx_guardrails_workspace ON guardrails (workspace);
CREATE INDEX idx_guardrails_scorer ON guardrails (scorer_id, scorer_version);
CREATE INDEX idx_guardrail_configs_endpoint_id ON guardrail_configs (endpoint_id);
CREATE INDEX idx_guardrail_configs_guardrail_id ON guardrail_configs (guardrail_id);
CREATE INDEX idx_model_version_tags_workspace_name_version ON model_version_tags (workspace, name, version);
CREATE INDEX idx_registered_model_tags_workspace_name ON registered_model_tags (workspace, name);
CREATE INDEX index_label_schemas_experiment_id ON label_schemas (experiment_id);
CREATE INDEX index_review_queues_experiment_id ON review_queues (experiment_id);
CREATE INDEX index_review_queue_users_user_id ON review_queue_users (user_id);
CREATE INDEX index_review_queue_items_queue_id_status ON review_queue_items (queue_id, status);
CREATE INDEX index_review_queue_items_item_id ON review_queue_items (item_id);
CREATE INDEX index_review_queue_label_schemas_schema_id ON review_queue_label_schemas (schema_id);
CREATE INDEX idx_mcp_server_versions_latest ON mcp_server_versions (workspace, name, status, version_major DESC, version_minor DESC, version_patch DESC);
CREATE INDEX ix_mcp_access_endpoints_server_name ON mcp_access_endpoints (workspace, server_name);
CREATE INDEX ix_mcp_access_endpoints_version ON mcp_access_endpoints (workspace, server_name, server_version);
CREATE INDEX ix_mcp_access_endpoints_alias ON mcp_access_endpoints (workspace, server_name, server_alias);
CREATE INDEX idx_budget_policies_target_value ON budget_policies (target_value);
CREATE INDEX index_trace_info_experiment_id_timestamp_ms ON trace_info (experiment_id, timestamp_ms);
CREATE INDEX index_trace_info_timestamp_ms_request_id ON trace_info (timestamp_ms, request_id);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_start_time ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX index_trace_info_experiment_id_session_id ON trace_info (experiment_id, session_id);
CREATE INDEX idx_trace_rollups_lookup ON sql_trace_metric_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, trace_status);
CREATE INDEX idx_span_cost_rollups_lookup ON sql_span_cost_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set, model_name, model_provider);
CREATE INDEX idx_assessment_rollups_lookup ON sql_assessment_daily_rollups (experiment_id, rollup_day, metric_name, grouping_set);
CREATE INDEX idx_spans_cost_trace_time_cover ON spans (trace_id, start_time_unix_nano);
CREATE INDEX idx_spans_cost_exp_time_cover ON spans (experiment_id, start_time_unix_nano);
CREATE INDEX idx_assessments_exp_trace_ts ON assessments (experiment_id, trace_timestamp_ms);
CREATE INDEX idx_assessments_exp_trace_ts_name ON assessments (experiment_id, trace_timestamp_ms, name);
CREATE INDEX idx_assessments_exp_name_valid ON assessments (experiment_id, name, valid);
CREATE INDEX index_job_locks_job_id ON job_locks (job_id);
CREATE INDEX index_jobs_status_lease_expires_at ON jobs (status, lease_expires_at);
CREATE INDEX ix_skill_versions_latest_lookup ON skill_versions (workspace, organization, name, status, version);
CREATE INDEX ix_skill_versions_digest ON skill_versions (workspace, organization, name, digest);
CREATE INDEX index_issues_experiment_last_seen ON issues (experiment_id, last_seen_timestamp);
CREATE INDEX index_issues_experiment_updated ON issues (experiment_id, last_updated_timestamp);
CREATE INDEX index_issue_categories_hash ON issue_categories (category_hash);
COMMIT;
