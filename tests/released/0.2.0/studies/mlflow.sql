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
INSERT INTO "experiments" VALUES(0,'Default','file:///lab/outputs/artifacts/0','active',1798565809947,1798565809947,'default');
INSERT INTO "experiments" VALUES(1,'pacexp','file:///lab/outputs/artifacts','active',1798565810047,1798565810047,'default');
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
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('score_mean',42.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('score_median',42.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('score_std',1.69705627484771390811e+01,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('score_ci_high',2.43592456391775897379e+02,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('score_min',30.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('score_max',54.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',3.03800000000000033559e-03,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.143177,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('seconds',0.000971890000073472,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',12288.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',179261440.0,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('compile_seconds',2.53042318000007071532e+00,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('wall_seconds',0.0963620490001631,1798565805662,0,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('game.score',54.0,1798565802802,1,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565802802,1,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565802802,1,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565802802,1,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565802802,1,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565802802,1,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001791,1798565802802,1,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798565802802,1,0,'8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('score_mean',46.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('score_median',46.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('score_std',1.13137084989847611635e+01,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.80394970927850607726e+02,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('score_min',38.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('score_max',54.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0028115,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.135433,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('seconds',8.78193000971805304288e-04,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',16384.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.5,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',183144448.0,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('compile_seconds',4.96329994348343461751e-05,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('wall_seconds',5.71786260006774682551e-02,1798565805794,0,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('game.score',54.0,1798565805724,1,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565805724,1,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565805724,1,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565805724,1,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565805724,1,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565805724,1,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001773,1798565805724,1,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798565805724,1,0,'2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('score_mean',16.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('score_median',16.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('score_std',1.41421356237309514547e+00,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('score_ci_low',3.29379526382529519423e+00,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('score_ci_high',3.27993713659813295184e+01,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('score_min',15.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('score_max',17.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.001841,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.054732,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('seconds',7.70953000028384849429e-04,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',8192.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.5,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',184901632.0,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.22530000226106494665e-05,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('wall_seconds',4.79560739986482076346e-02,1798565805907,0,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('game.score',17.0,1798565805855,1,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565805855,1,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565805855,1,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565805855,1,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565805855,1,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565805855,1,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001511,1798565805855,1,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('game.deaths',1.0,1798565805855,1,0,'032cf611d73f490db187f4476d3ffc58');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('score_mean',17.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('score_median',17.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('score_std',2.82842712474619029094e+00,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('score_ci_high',5.05987427319626519289e+01,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('score_min',15.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('score_max',19.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0019755,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.062497,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('seconds',7.63908998123952187597e-04,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',12288.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',186695680.0,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.1100999472546391189e-05,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('wall_seconds',5.99611340021510841324e-02,1798565806028,0,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('game.score',19.0,1798565805965,1,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565805965,1,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565805965,1,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565805965,1,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565805965,1,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565805965,1,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001469,1798565805965,1,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798565805965,1,0,'c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('score_mean',46.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('score_median',46.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('score_std',1.13137084989847611635e+01,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.80394970927850607726e+02,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('score_min',38.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('score_max',54.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0028115,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.135433,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('seconds',8.78193000971805304288e-04,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',16384.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.5,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',183144448.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('compile_seconds',4.96329994348343461751e-05,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('wall_seconds',5.71786260006774682551e-02,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('jobs',4.0,1798565807784,0,0,'bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('score_mean',17.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('score_median',17.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('score_std',1.41421356237309514547e+00,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('score_ci_low',4.29379526382529519423e+00,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('score_ci_high',3.37993713659813295176e+01,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('score_min',16.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('score_max',18.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',2.76699999999999949468e-03,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.116829,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('seconds',9.05154000065522268414e-04,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',24576.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.5,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',157696000.0,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.14782649998232955113e-02,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('wall_seconds',0.0684364579992689,1798565813382,0,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('game.score',16.0,1798565813030,1,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565813030,1,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565813030,1,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565813030,1,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565813030,1,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565813030,1,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001741,1798565813030,1,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798565813030,1,0,'12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('score_mean',16.5,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('score_median',16.5,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('score_std',1.2020815280171307293e+01,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('score_ci_high',1.59294656610841258272e+02,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('score_min',8.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('score_max',25.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.001938,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.044483,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('seconds',7.60893999540712684392e-04,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',8192.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.5,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',160591872.0,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.00289998954394832253e-05,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('wall_seconds',4.2400795000503421761e-02,1798565813480,0,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('game.score',25.0,1798565813434,1,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565813434,1,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565813434,1,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565813434,1,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565813434,1,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565813434,1,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001704,1798565813434,1,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798565813434,1,0,'f75b1249c09642b8b9a38820779584ca');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('score_mean',15.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('score_median',15.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('score_std',7.07106781186547550532e+00,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('score_ci_high',9.89968568299066333827e+01,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('score_min',10.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('score_max',20.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0020355,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.060162,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('seconds',7.79308998971828259527e-04,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',4096.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('deaths_mean',1.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',162529280.0,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.08200001704972237348e-05,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('wall_seconds',3.41488499998376937583e-02,1798565813612,0,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('game.score',20.0,1798565813574,1,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565813574,1,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565813574,1,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565813574,1,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565813574,1,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565813574,1,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001685,1798565813574,1,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('game.deaths',1.0,1798565813574,1,0,'d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('score_mean',19.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('score_median',19.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('score_std',5.65685424949238058189e+00,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('score_ci_high',86.1974854639253,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('score_min',15.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('score_max',23.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.00202,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.050385,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('seconds',7.54411999878357164561e-04,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',16384.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('deaths_mean',1.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',163405824.0,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.15566001113620586693e-04,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('wall_seconds',3.67701369996211724355e-02,1798565813706,0,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('game.score',23.0,1798565813666,1,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565813666,1,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565813666,1,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565813666,1,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565813666,1,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565813666,1,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001762,1798565813666,1,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('game.deaths',1.0,1798565813666,1,0,'662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('score_mean',15.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('score_median',15.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('score_std',7.07106781186547550532e+00,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('score_ci_high',9.89968568299066333827e+01,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('score_min',10.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('score_max',20.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0020355,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('move_ms_max',0.060162,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('seconds',7.79308998971828259527e-04,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',4096.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('deaths_mean',1.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',162529280.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('compile_seconds',1.08200001704972237348e-05,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('wall_seconds',3.41488499998376937583e-02,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('gain_mean',-4.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('gain_ci_low',-1.83035380551236315227e+01,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('gain_ci_high',1.12020380470324010246e+01,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('default_score_mean',19.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('jobs',4.0,1798565815367,0,0,'794dba036a50402aa625e923b3dd5849');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('score_mean',29.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('score_median',29.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('score_std',5.65685424949238058189e+00,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('score_ci_low',0.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('score_ci_high',96.1974854639253,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('score_min',25.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('score_max',33.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',0.0374475,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('move_ms_max',4.187759,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('seconds',5.04320100117183756083e-03,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',24576.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('deaths_mean',1.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',157794304.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('rank',1.0,1798565820775,0,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('game.score',25.0,1798565820153,1,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565820153,1,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565820153,1,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565820153,1,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565820153,1,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565820153,1,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.001964,1798565820153,1,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('game.deaths',1.0,1798565820153,1,0,'086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "latest_metrics" VALUES('games',2.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('score_mean',56.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('score_median',56.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('score_std',0.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('score_ci_low',56.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('score_ci_high',56.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('score_min',56.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('score_max',56.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('nodes_generated',0.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('nodes_per_second',0.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('max_depth',0.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('move_ms_mean',6.0023499999999993526e-02,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('move_ms_max',1.39409,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('late_moves',0.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('games_cut_off',2.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('seconds',8.13102999745751731097e-03,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',123360.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_low',0.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('ticks_mean',60.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('deaths_mean',0.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('rss_bytes_peak',171593728.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('rank',1.0,1798565820773,0,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('game.score',56.0,1798565820126,1,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('game.level',1.0,1798565820126,1,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('game.ticks',60.0,1798565820126,1,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('game.expanded',0.0,1798565820126,1,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('game.generated',0.0,1798565820126,1,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('game.search_bytes',0.0,1798565820126,1,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('game.move_ms_mean',0.034204,1798565820126,1,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('game.deaths',0.0,1798565820126,1,0,'bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "latest_metrics" VALUES('entries_ranked',2.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "latest_metrics" VALUES('entries_failed',0.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "latest_metrics" VALUES('games',4.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "latest_metrics" VALUES('games_saved',0.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "latest_metrics" VALUES('score_mean',56.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "latest_metrics" VALUES('score_ci_low',56.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "latest_metrics" VALUES('score_ci_high',56.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "latest_metrics" VALUES('win_rate',0.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "latest_metrics" VALUES('nodes_expanded',0.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "latest_metrics" VALUES('search_bytes_peak',0.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "latest_metrics" VALUES('agent_bytes_peak',123360.0,1798565821547,0,0,'a43ff34039344fbcb5c4176881eae2bd');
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
INSERT INTO "metrics" VALUES('games',2.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('score_mean',42.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('score_median',42.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('score_std',1.69705627484771390811e+01,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',2.43592456391775897379e+02,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('score_min',30.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('score_max',54.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',3.03800000000000033559e-03,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.143177,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('seconds',0.000971890000073472,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',12288.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',179261440.0,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',2.53042318000007071532e+00,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',0.0963620490001631,1798565805662,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('game.score',30.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.004285,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',0,0);
INSERT INTO "metrics" VALUES('game.score',54.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001791,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798565802802,'8e8d91d4358b4b1cba1c8a935a4af685',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('score_mean',46.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('score_median',46.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('score_std',1.13137084989847611635e+01,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.80394970927850607726e+02,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('score_min',38.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('score_max',54.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0028115,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.135433,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('seconds',8.78193000971805304288e-04,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',16384.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.5,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',183144448.0,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',4.96329994348343461751e-05,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',5.71786260006774682551e-02,1798565805794,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('game.score',38.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.00385,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',0,0);
INSERT INTO "metrics" VALUES('game.score',54.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001773,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798565805724,'2ba4ac74fa5f454598f80fdb45dc9c69',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('score_mean',16.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('score_median',16.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('score_std',1.41421356237309514547e+00,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',3.29379526382529519423e+00,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',3.27993713659813295184e+01,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('score_min',15.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('score_max',17.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.001841,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.054732,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('seconds',7.70953000028384849429e-04,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',8192.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.5,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',184901632.0,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.22530000226106494665e-05,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',4.79560739986482076346e-02,1798565805907,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('game.score',15.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.002171,1798565805855,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',0,0);
INSERT INTO "metrics" VALUES('game.score',17.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001511,1798565805855,'032cf611d73f490db187f4476d3ffc58',1,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798565805855,'032cf611d73f490db187f4476d3ffc58',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('score_mean',17.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('score_median',17.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('score_std',2.82842712474619029094e+00,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',5.05987427319626519289e+01,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('score_min',15.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('score_max',19.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0019755,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.062497,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('seconds',7.63908998123952187597e-04,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',12288.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',186695680.0,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.1100999472546391189e-05,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',5.99611340021510841324e-02,1798565806028,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('game.score',15.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.002482,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',0,0);
INSERT INTO "metrics" VALUES('game.score',19.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001469,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798565805965,'c52e4137ba9d48dc8789c06d13684ec0',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('score_mean',46.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('score_median',46.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('score_std',1.13137084989847611635e+01,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.80394970927850607726e+02,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('score_min',38.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('score_max',54.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0028115,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.135433,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('seconds',8.78193000971805304288e-04,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',16384.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.5,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',183144448.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',4.96329994348343461751e-05,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',5.71786260006774682551e-02,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('jobs',4.0,1798565807784,'bc6e4f34796346b696ad9f2bc08d2d96',0,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('score_mean',17.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('score_median',17.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('score_std',1.41421356237309514547e+00,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',4.29379526382529519423e+00,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',3.37993713659813295176e+01,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('score_min',16.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('score_max',18.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',2.76699999999999949468e-03,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.116829,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('seconds',9.05154000065522268414e-04,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',24576.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.5,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',157696000.0,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.14782649998232955113e-02,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',0.0684364579992689,1798565813382,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('game.score',18.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.003793,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',0,0);
INSERT INTO "metrics" VALUES('game.score',16.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001741,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798565813030,'12ae2e46dadb4c588e5c5fe5db30d66c',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('score_mean',16.5,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('score_median',16.5,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('score_std',1.2020815280171307293e+01,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',1.59294656610841258272e+02,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('score_min',8.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('score_max',25.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.001938,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.044483,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('seconds',7.60893999540712684392e-04,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',8192.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.5,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',160591872.0,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.00289998954394832253e-05,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',4.2400795000503421761e-02,1798565813480,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('game.score',8.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.002172,1798565813434,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',0,0);
INSERT INTO "metrics" VALUES('game.score',25.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001704,1798565813434,'f75b1249c09642b8b9a38820779584ca',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798565813434,'f75b1249c09642b8b9a38820779584ca',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('score_mean',15.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('score_median',15.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('score_std',7.07106781186547550532e+00,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',9.89968568299066333827e+01,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('score_min',10.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('score_max',20.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0020355,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.060162,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('seconds',7.79308998971828259527e-04,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',4096.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',1.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',162529280.0,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.08200001704972237348e-05,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',3.41488499998376937583e-02,1798565813612,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('game.score',10.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.002386,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',0,0);
INSERT INTO "metrics" VALUES('game.score',20.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001685,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',1,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798565813574,'d05dace7ae3340ca850aa03c5c446b24',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('score_mean',19.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('score_median',19.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('score_std',5.65685424949238058189e+00,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',86.1974854639253,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('score_min',15.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('score_max',23.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.00202,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.050385,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('seconds',7.54411999878357164561e-04,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',16384.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',1.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',163405824.0,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.15566001113620586693e-04,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',3.67701369996211724355e-02,1798565813706,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('game.score',15.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.002278,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',0,0);
INSERT INTO "metrics" VALUES('game.score',23.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001762,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',1,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798565813666,'662f6f4ceb18431a984966dc59a94ff0',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('score_mean',15.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('score_median',15.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('score_std',7.07106781186547550532e+00,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',9.89968568299066333827e+01,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('score_min',10.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('score_max',20.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0020355,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',0.060162,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('seconds',7.79308998971828259527e-04,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',4096.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',1.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',162529280.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('compile_seconds',1.08200001704972237348e-05,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('wall_seconds',3.41488499998376937583e-02,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('gain_mean',-4.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('gain_ci_low',-1.83035380551236315227e+01,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('gain_ci_high',1.12020380470324010246e+01,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('default_score_mean',19.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('jobs',4.0,1798565815367,'794dba036a50402aa625e923b3dd5849',0,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('score_mean',29.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('score_median',29.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('score_std',5.65685424949238058189e+00,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',0.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',96.1974854639253,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('score_min',25.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('score_max',33.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',0.0374475,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',4.187759,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('seconds',5.04320100117183756083e-03,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',24576.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',1.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',157794304.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('rank',1.0,1798565820775,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('game.score',33.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.072931,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',0,0);
INSERT INTO "metrics" VALUES('game.score',25.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.001964,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',1,0);
INSERT INTO "metrics" VALUES('game.deaths',1.0,1798565820153,'086ba0b01b734867b52d81ead6dd5c1e',1,0);
INSERT INTO "metrics" VALUES('games',2.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('score_mean',56.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('score_median',56.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('score_std',0.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',56.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',56.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('score_min',56.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('score_max',56.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('nodes_generated',0.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('nodes_per_second',0.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('max_depth',0.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('move_ms_mean',6.0023499999999993526e-02,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('move_ms_max',1.39409,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('late_moves',0.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('games_cut_off',2.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('seconds',8.13102999745751731097e-03,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',123360.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_low',0.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('win_rate_ci_high',6.57619772493346910202e-01,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('ticks_mean',60.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('deaths_mean',0.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('rss_bytes_peak',171593728.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('rank',1.0,1798565820773,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('game.score',56.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.085843,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',0,0);
INSERT INTO "metrics" VALUES('game.score',56.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',1,0);
INSERT INTO "metrics" VALUES('game.level',1.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',1,0);
INSERT INTO "metrics" VALUES('game.ticks',60.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',1,0);
INSERT INTO "metrics" VALUES('game.expanded',0.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',1,0);
INSERT INTO "metrics" VALUES('game.generated',0.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',1,0);
INSERT INTO "metrics" VALUES('game.search_bytes',0.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',1,0);
INSERT INTO "metrics" VALUES('game.move_ms_mean',0.034204,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',1,0);
INSERT INTO "metrics" VALUES('game.deaths',0.0,1798565820126,'bb6009c8e1b642f884f85963911f6dc6',1,0);
INSERT INTO "metrics" VALUES('entries_ranked',2.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
INSERT INTO "metrics" VALUES('entries_failed',0.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
INSERT INTO "metrics" VALUES('games',4.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
INSERT INTO "metrics" VALUES('games_saved',0.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
INSERT INTO "metrics" VALUES('score_mean',56.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
INSERT INTO "metrics" VALUES('score_ci_low',56.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
INSERT INTO "metrics" VALUES('score_ci_high',56.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
INSERT INTO "metrics" VALUES('win_rate',0.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
INSERT INTO "metrics" VALUES('nodes_expanded',0.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
INSERT INTO "metrics" VALUES('search_bytes_peak',0.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
INSERT INTO "metrics" VALUES('agent_bytes_peak',123360.0,1798565821547,'a43ff34039344fbcb5c4176881eae2bd',0,0);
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
INSERT INTO "params" VALUES('agent','wanderer','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine','console','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine.max_ticks','60','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine.power_pills','True','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine.foresight','False','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine.lives','3','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine.start_level','1','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine.levels','0','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine.pill_points','1','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine.power_pill_points','0','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine.ghost_points','20','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('ghosts','course','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('maze','arcade1','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('heuristic','default','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('games','2','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('seed','0','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('agent.restless','0,1','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('engine.ghost_count','1,4','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('metric','score','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "params" VALUES('agent','wanderer','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('agent.restless','0.0','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine','console','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine.max_ticks','60','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine.ghost_count','1','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine.power_pills','True','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine.foresight','False','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine.lives','3','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine.start_level','1','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine.levels','0','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine.pill_points','1','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine.power_pill_points','0','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('engine.ghost_points','20','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('ghosts','course','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('maze','arcade1','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('heuristic','default','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('games','2','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('seed','0','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "params" VALUES('agent','wanderer','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('agent.restless','0.0','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine','console','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine.max_ticks','60','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine.ghost_count','4','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine.power_pills','True','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine.foresight','False','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine.lives','3','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine.start_level','1','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine.levels','0','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine.pill_points','1','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine.power_pill_points','0','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('engine.ghost_points','20','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('ghosts','course','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('maze','arcade1','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('heuristic','default','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('games','2','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('seed','0','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "params" VALUES('agent','wanderer','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('agent.restless','1.0','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine','console','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine.max_ticks','60','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine.ghost_count','1','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine.power_pills','True','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine.foresight','False','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine.lives','3','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine.start_level','1','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine.levels','0','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine.pill_points','1','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine.power_pill_points','0','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('engine.ghost_points','20','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('ghosts','course','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('maze','arcade1','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('heuristic','default','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('games','2','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('seed','0','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "params" VALUES('agent','wanderer','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('agent.restless','1.0','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine','console','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine.max_ticks','60','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine.ghost_count','4','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine.power_pills','True','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine.foresight','False','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine.lives','3','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine.start_level','1','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine.levels','0','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine.pill_points','1','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine.power_pill_points','0','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('engine.ghost_points','20','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('ghosts','course','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('maze','arcade1','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('heuristic','default','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('games','2','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('seed','0','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "params" VALUES('agent','wanderer','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine','console','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine.max_ticks','60','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine.ghost_count','4','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine.power_pills','True','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine.foresight','False','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine.lives','3','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine.start_level','1','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine.levels','0','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine.pill_points','1','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine.power_pill_points','0','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('engine.ghost_points','20','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('ghosts','course','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('maze','arcade1','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('heuristic','default','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('games','2','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('agent.restless','interval(0.0,1.0)','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('tune.trials','2','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('tune.check_games','2','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('metric','score','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('tune.batch','4','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('tune.seed','0','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('tune.check_seed','1000000','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('tune.preset','tuned','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('tune.prune','True','794dba036a50402aa625e923b3dd5849');
INSERT INTO "params" VALUES('agent','wanderer','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('agent.restless','0.5488','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine','console','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine.max_ticks','60','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine.ghost_count','4','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine.power_pills','True','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine.foresight','False','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine.lives','3','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine.start_level','1','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine.levels','0','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine.pill_points','1','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine.power_pill_points','0','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('engine.ghost_points','20','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('ghosts','course','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('maze','arcade1','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('heuristic','default','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('games','2','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('seed','0','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "params" VALUES('agent','wanderer','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('agent.restless','0.7152','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine','console','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine.max_ticks','60','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine.ghost_count','4','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine.power_pills','True','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine.foresight','False','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine.lives','3','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine.start_level','1','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine.levels','0','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine.pill_points','1','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine.power_pill_points','0','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('engine.ghost_points','20','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('ghosts','course','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('maze','arcade1','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('heuristic','default','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('games','2','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('seed','0','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "params" VALUES('agent','wanderer','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('agent.restless','0.5488','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine','console','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine.max_ticks','60','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine.ghost_count','4','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine.power_pills','True','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine.foresight','False','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine.lives','3','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine.start_level','1','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine.levels','0','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine.pill_points','1','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine.power_pill_points','0','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('engine.ghost_points','20','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('ghosts','course','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('maze','arcade1','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('heuristic','default','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('games','2','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('seed','1000000','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "params" VALUES('agent','wanderer','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('agent.restless','0.5','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine','console','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine.max_ticks','60','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine.ghost_count','4','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine.power_pills','True','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine.foresight','False','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine.lives','3','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine.start_level','1','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine.levels','0','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine.pill_points','1','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine.power_pill_points','0','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine.ghost_points','20','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('ghosts','course','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('maze','arcade1','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('heuristic','default','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('games','2','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('seed','1000000','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "params" VALUES('engine','console','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('engine.max_ticks','60','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('engine.ghost_count','4','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('engine.power_pills','True','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('engine.foresight','False','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('engine.lives','3','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('engine.start_level','1','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('engine.levels','0','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('engine.pill_points','1','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('engine.power_pill_points','0','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('engine.ghost_points','20','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('ghosts','course','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('maze','arcade1','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('games','2','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('seed','0','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('tournament.max_games','400','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('tournament.alpha','0.05','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('tournament.import_seconds','30.0','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('tournament.move_seconds','10.0','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('tournament.game_seconds','2400.0','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('tournament.memory_mb','2000','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('tournament.output_mb','10.0','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('agent','wanderer','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('agent.restless','0.5','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine','console','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine.max_ticks','60','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine.ghost_count','4','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine.power_pills','True','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine.foresight','False','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine.lives','3','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine.start_level','1','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine.levels','0','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine.pill_points','1','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine.power_pill_points','0','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('engine.ghost_points','20','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('ghosts','course','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('maze','arcade1','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('heuristic','default','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('games','2','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('seed','0','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "params" VALUES('agent','greedy','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine','console','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine.max_ticks','60','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine.ghost_count','4','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine.power_pills','True','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine.foresight','False','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine.lives','3','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine.start_level','1','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine.levels','0','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine.pill_points','1','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine.power_pill_points','0','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('engine.ghost_points','20','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('ghosts','course','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('maze','arcade1','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('heuristic','default','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('games','2','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('seed','0','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "params" VALUES('agent','greedy,wanderer','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "params" VALUES('heuristic','default','a43ff34039344fbcb5c4176881eae2bd');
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
	CONSTRAINT runs_lifecycle_stage CHECK (lifecycle_stage IN ('active', 'deleted')), 
	CONSTRAINT source_type CHECK (source_type IN ('NOTEBOOK', 'JOB', 'LOCAL', 'UNKNOWN', 'PROJECT')), 
	FOREIGN KEY(experiment_id) REFERENCES experiments (experiment_id), 
	CHECK (status IN ('SCHEDULED', 'FAILED', 'FINISHED', 'RUNNING', 'KILLED'))
);
INSERT INTO "runs" VALUES('bc6e4f34796346b696ad9f2bc08d2d96','agent.restless=0,1 engine.ghost_count=1,4 agent=wanderer games=2 engine.max_ticks=60 (sweep)','UNKNOWN','','','unknown','FINISHED',1798565802720,1798565807784,'','active','file:///lab/outputs/artifacts/bc6e4f34796346b696ad9f2bc08d2d96/artifacts',1,NULL);
INSERT INTO "runs" VALUES('8e8d91d4358b4b1cba1c8a935a4af685','0 1 · agent.restless=0 engine.ghost_count=1','UNKNOWN','','','unknown','FINISHED',1798565802802,1798565805662,'','active','file:///lab/outputs/artifacts/8e8d91d4358b4b1cba1c8a935a4af685/artifacts',1,NULL);
INSERT INTO "runs" VALUES('2ba4ac74fa5f454598f80fdb45dc9c69','0 4 · agent.restless=0 engine.ghost_count=4','UNKNOWN','','','unknown','FINISHED',1798565805724,1798565805794,'','active','file:///lab/outputs/artifacts/2ba4ac74fa5f454598f80fdb45dc9c69/artifacts',1,NULL);
INSERT INTO "runs" VALUES('032cf611d73f490db187f4476d3ffc58','1 1 · agent.restless=1 engine.ghost_count=1','UNKNOWN','','','unknown','FINISHED',1798565805855,1798565805907,'','active','file:///lab/outputs/artifacts/032cf611d73f490db187f4476d3ffc58/artifacts',1,NULL);
INSERT INTO "runs" VALUES('c52e4137ba9d48dc8789c06d13684ec0','1 4 · agent.restless=1 engine.ghost_count=4','UNKNOWN','','','unknown','FINISHED',1798565805965,1798565806028,'','active','file:///lab/outputs/artifacts/c52e4137ba9d48dc8789c06d13684ec0/artifacts',1,NULL);
INSERT INTO "runs" VALUES('794dba036a50402aa625e923b3dd5849','agent.restless=interval(0.0,1.0) agent=wanderer tune.trials=2 tune.check_games=2 games=2 engine.max_ticks=60 (tuning)','UNKNOWN','','','unknown','FINISHED',1798565812949,1798565815367,'','active','file:///lab/outputs/artifacts/794dba036a50402aa625e923b3dd5849/artifacts',1,NULL);
INSERT INTO "runs" VALUES('12ae2e46dadb4c588e5c5fe5db30d66c','trial 0','UNKNOWN','','','unknown','FINISHED',1798565813030,1798565813382,'','active','file:///lab/outputs/artifacts/12ae2e46dadb4c588e5c5fe5db30d66c/artifacts',1,NULL);
INSERT INTO "runs" VALUES('f75b1249c09642b8b9a38820779584ca','trial 1','UNKNOWN','','','unknown','FINISHED',1798565813434,1798565813480,'','active','file:///lab/outputs/artifacts/f75b1249c09642b8b9a38820779584ca/artifacts',1,NULL);
INSERT INTO "runs" VALUES('d05dace7ae3340ca850aa03c5c446b24','winner','UNKNOWN','','','unknown','FINISHED',1798565813574,1798565813612,'','active','file:///lab/outputs/artifacts/d05dace7ae3340ca850aa03c5c446b24/artifacts',1,NULL);
INSERT INTO "runs" VALUES('662f6f4ceb18431a984966dc59a94ff0','default','UNKNOWN','','','unknown','FINISHED',1798565813666,1798565813706,'','active','file:///lab/outputs/artifacts/662f6f4ceb18431a984966dc59a94ff0/artifacts',1,NULL);
INSERT INTO "runs" VALUES('a43ff34039344fbcb5c4176881eae2bd','tournament of 2 on console arcade1','UNKNOWN','','','unknown','FINISHED',1798565816722,1798565821547,'','active','file:///lab/outputs/artifacts/a43ff34039344fbcb5c4176881eae2bd/artifacts',1,NULL);
INSERT INTO "runs" VALUES('086ba0b01b734867b52d81ead6dd5c1e','wanderer','UNKNOWN','','','unknown','FINISHED',1798565820153,1798565820775,'','active','file:///lab/outputs/artifacts/086ba0b01b734867b52d81ead6dd5c1e/artifacts',1,NULL);
INSERT INTO "runs" VALUES('bb6009c8e1b642f884f85963911f6dc6','greedy','UNKNOWN','','','unknown','FINISHED',1798565820126,1798565820773,'','active','file:///lab/outputs/artifacts/bb6009c8e1b642f884f85963911f6dc6/artifacts',1,NULL);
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
INSERT INTO "tags" VALUES('pacexp.id','6f8d4bf90a1c4d57b39e4d481b938276','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('pacexp.kind','sweep','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('version.python','3.11.7','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('version.numba','0.68.1','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('pacexp.name','agent.restless=0,1 engine.ghost_count=1,4 agent=wanderer games=2 engine.max_ticks=60 (sweep)','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('mlflow.runName','agent.restless=0,1 engine.ghost_count=1,4 agent=wanderer games=2 engine.max_ticks=60 (sweep)','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [report](#/experiments/1/runs/bc6e4f34796346b696ad9f2bc08d2d96/artifacts/report.html?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Finding:** Nothing is proven: any of the 4 could have the best mean score.
**The figures here** are those of its job with the best mean score, agent.restless=0 engine.ghost_count=4. Mean score 46 (95% interval 0 to 180.4), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** a sweep of agent=wanderer, engine=console, maze=arcade1, agent.restless=0,1, engine.ghost_count=1,4, engine.max_ticks=60, 2 games on seeds from 0.

**Further findings:**

- Over all settings: undecided whether agent.restless=1 is better than agent.restless=0: mean score -27.5 (-169.5 to +81.3). About 4 games each would settle a difference of this size.
- They differ in engine.ghost_count, so some play an easier game.
- To play on until the best is proven: pacexp resume=outputs/sweep games=auto

**To repeat it:**

`` pacexp agent=wanderer agent.restless=0,1 engine.ghost_count=1,4 games=2 engine.max_ticks=60 pictures=false ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/sweep ``','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('pacexp.written','5439628d 44136fa3','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('pacexp.id','87a4493496fc4bbfacbbe0647e2f4f06','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('pacexp.kind','run','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/0','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('rules_version','1','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('version.python','3.11.7','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('version.numba','0.68.1','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('mlflow.parentRunId','bc6e4f34796346b696ad9f2bc08d2d96','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('pacexp.name','0 1 · agent.restless=0 engine.ghost_count=1','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('mlflow.runName','0 1 · agent.restless=0 engine.ghost_count=1','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its sweep](#/experiments/1/runs/bc6e4f34796346b696ad9f2bc08d2d96?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 42 (95% interval 0 to 243.6), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** agent=wanderer, engine=console, maze=arcade1, agent.restless=0.0, engine.max_ticks=60, engine.ghost_count=1, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/sweep/0 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/sweep/0 ``','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('pacexp.written','ed13958c 44136fa3','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565805.6623268','8e8d91d4358b4b1cba1c8a935a4af685');
INSERT INTO "tags" VALUES('pacexp.id','7ba32f27e2af4f29a7ebd764e98d7596','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('pacexp.kind','run','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/1','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('rules_version','1','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('version.python','3.11.7','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('version.numba','0.68.1','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('mlflow.parentRunId','bc6e4f34796346b696ad9f2bc08d2d96','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('pacexp.name','0 4 · agent.restless=0 engine.ghost_count=4','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('mlflow.runName','0 4 · agent.restless=0 engine.ghost_count=4','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its sweep](#/experiments/1/runs/bc6e4f34796346b696ad9f2bc08d2d96?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 46 (95% interval 0 to 180.4), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** agent=wanderer, engine=console, maze=arcade1, agent.restless=0.0, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/sweep/1 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/sweep/1 ``','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('pacexp.written','fa55841b 44136fa3','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565805.7941985','2ba4ac74fa5f454598f80fdb45dc9c69');
INSERT INTO "tags" VALUES('pacexp.id','eb732a473b1444cabc49458d7c530b8a','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('pacexp.kind','run','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/2','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('rules_version','1','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('version.python','3.11.7','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('version.numba','0.68.1','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('mlflow.parentRunId','bc6e4f34796346b696ad9f2bc08d2d96','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('pacexp.name','1 1 · agent.restless=1 engine.ghost_count=1','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('mlflow.runName','1 1 · agent.restless=1 engine.ghost_count=1','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its sweep](#/experiments/1/runs/bc6e4f34796346b696ad9f2bc08d2d96?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 16 (95% interval 3.29 to 32.8), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** agent=wanderer, engine=console, maze=arcade1, agent.restless=1.0, engine.max_ticks=60, engine.ghost_count=1, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/sweep/2 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/sweep/2 ``','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('pacexp.written','9f298d4d 44136fa3','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565805.9071357','032cf611d73f490db187f4476d3ffc58');
INSERT INTO "tags" VALUES('pacexp.id','3f13e09ccc254ea7b40afc34d7b7c5f0','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('pacexp.kind','run','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/sweep/3','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('rules_version','1','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('version.python','3.11.7','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('version.numba','0.68.1','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('mlflow.parentRunId','bc6e4f34796346b696ad9f2bc08d2d96','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('pacexp.name','1 4 · agent.restless=1 engine.ghost_count=4','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('mlflow.runName','1 4 · agent.restless=1 engine.ghost_count=4','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its sweep](#/experiments/1/runs/bc6e4f34796346b696ad9f2bc08d2d96?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 17 (95% interval 0 to 50.6), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** agent=wanderer, engine=console, maze=arcade1, agent.restless=1.0, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/sweep/3 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/sweep/3 ``','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('pacexp.written','b2eeddee 44136fa3','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565806.0287335','c52e4137ba9d48dc8789c06d13684ec0');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565807.784628','bc6e4f34796346b696ad9f2bc08d2d96');
INSERT INTO "tags" VALUES('pacexp.id','cd87f42ac14844ce837c189779f23057','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('pacexp.kind','tuning','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('version.python','3.11.7','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('version.numba','0.68.1','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('pacexp.name','agent.restless=interval(0.0,1.0) agent=wanderer tune.trials=2 tune.check_games=2 games=2 engine.max_ticks=60 (tuning)','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('mlflow.runName','agent.restless=interval(0.0,1.0) agent=wanderer tune.trials=2 tune.check_games=2 games=2 engine.max_ticks=60 (tuning)','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [report](#/experiments/1/runs/794dba036a50402aa625e923b3dd5849/artifacts/report.html?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Finding:** Best of 2 trials: agent.restless=0.5488
**The figures here** are those of its winner on the fresh seeds, agent.restless=0.5488. Mean score 15 (95% interval 0 to 99.0), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** a tuning of agent=wanderer, engine=console, maze=arcade1, agent.restless=interval(0.0,1.0), engine.max_ticks=60, 2 games on seeds from various starts.

**Further findings:**

- On 2 fresh seeds its mean score differs from the default''s by -4 (95% interval -18.3 to +11.2): no clear difference.
- No key is shown to have mattered; more trials or more games may show one.
- Use it with heuristic=tuned (conf/heuristic/tuned.yaml).

**To repeat it:**

`` pacexp agent=wanderer ''agent.restless=interval(0.0,1.0)'' tune.trials=2 tune.check_games=2 games=2 engine.max_ticks=60 pictures=false ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/tuning ``','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('pacexp.written','98a95c77 44136fa3','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('pacexp.id','2a15cff2dfcf4f27baf7377586f404af','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('pacexp.kind','run','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/0','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('rules_version','1','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('version.python','3.11.7','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('version.numba','0.68.1','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('mlflow.parentRunId','794dba036a50402aa625e923b3dd5849','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('pacexp.name','trial 0','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('mlflow.runName','trial 0','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tuning](#/experiments/1/runs/794dba036a50402aa625e923b3dd5849?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 17 (95% interval 4.29 to 33.8), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** agent=wanderer, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/tuning/0 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tuning/0 ``','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('pacexp.written','d95a789e 44136fa3','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565813.3825877','12ae2e46dadb4c588e5c5fe5db30d66c');
INSERT INTO "tags" VALUES('pacexp.id','17fc9c093e6647078a3ec43f8ecacd67','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('pacexp.kind','run','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/1','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('rules_version','1','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('version.python','3.11.7','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('version.numba','0.68.1','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('mlflow.parentRunId','794dba036a50402aa625e923b3dd5849','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('pacexp.name','trial 1','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('mlflow.runName','trial 1','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tuning](#/experiments/1/runs/794dba036a50402aa625e923b3dd5849?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 16.5 (95% interval 0 to 159.3), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** agent=wanderer, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/tuning/1 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tuning/1 ``','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('pacexp.written','d3d45a5b 44136fa3','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565813.4800582','f75b1249c09642b8b9a38820779584ca');
INSERT INTO "tags" VALUES('pacexp.id','a9a061a7a6e8490daf94b3667568a5c6','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('pacexp.kind','run','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/winner-of-2','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('rules_version','1','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('version.python','3.11.7','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('version.numba','0.68.1','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('mlflow.parentRunId','794dba036a50402aa625e923b3dd5849','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('pacexp.name','winner','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('mlflow.runName','winner','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tuning](#/experiments/1/runs/794dba036a50402aa625e923b3dd5849?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 15 (95% interval 0 to 99.0), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** agent=wanderer, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 1000000.

**To repeat it:**

`` pacexp rerun /lab/outputs/tuning/winner-of-2 ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tuning/winner-of-2 ``','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('pacexp.written','04aeb677 44136fa3','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565813.6120355','d05dace7ae3340ca850aa03c5c446b24');
INSERT INTO "tags" VALUES('pacexp.id','c2b37e64dd89419b9f633496b2f07256','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('pacexp.kind','run','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tuning/default','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('rules_version','1','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('version.python','3.11.7','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('version.numba','0.68.1','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('mlflow.parentRunId','794dba036a50402aa625e923b3dd5849','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('pacexp.name','default','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('mlflow.runName','default','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tuning](#/experiments/1/runs/794dba036a50402aa625e923b3dd5849?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 19 (95% interval 0 to 86.2), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** agent=wanderer, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 1000000.

**To repeat it:**

`` pacexp rerun /lab/outputs/tuning/default ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tuning/default ``','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('pacexp.written','ca1db417 44136fa3','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565813.7066183','662f6f4ceb18431a984966dc59a94ff0');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565815.367352','794dba036a50402aa625e923b3dd5849');
INSERT INTO "tags" VALUES('pacexp.id','e4e0c10d9383482783d874e81ec2835c','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('pacexp.kind','tournament','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tournament','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('version.python','3.11.7','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('version.numba','0.68.1','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('pacexp.name','tournament of 2 on console arcade1','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('mlflow.runName','tournament of 2 on console arcade1','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [report](#/experiments/1/runs/a43ff34039344fbcb5c4176881eae2bd/artifacts/standings.html?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Finding:** Nothing is proven: any of the 2 could have the best mean score.
**The figures here** are those of its entry with the best mean score, greedy. Mean score 56 (95% interval 56 to 56), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** a tournament of agent=greedy,wanderer, engine=console, maze=arcade1, engine.max_ticks=60, games in rounds on seeds from 0.

**Further findings:**

- 4 games played: each ranked entry has played its limit of 2.

**To repeat it:**

`` pacexp tournament ''agents=[wanderer,greedy]'' games=2 engine.max_ticks=60 pictures=false ``

Or, from its stored settings and files:

`` pacexp rerun /lab/outputs/tournament ``','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('pacexp.written','7c2f52b8 44136fa3','a43ff34039344fbcb5c4176881eae2bd');
INSERT INTO "tags" VALUES('pacexp.id','53e907e09a124a688e2a28ce822ffb2e','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('pacexp.kind','run','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tournament/wanderer-3b331b','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('agent_hash','35df73604015b11d540a2cbba9ce4a3cb0244f8f6527613df7e1038383e9790a','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('rules_version','1','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('version.python','3.11.7','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('version.numba','0.68.1','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('mlflow.parentRunId','a43ff34039344fbcb5c4176881eae2bd','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('pacexp.name','wanderer','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('mlflow.runName','wanderer','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tournament](#/experiments/1/runs/a43ff34039344fbcb5c4176881eae2bd?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 29 (95% interval 0 to 96.2), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** agent=wanderer, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/tournament/wanderer-3b331b ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tournament/wanderer-3b331b ``','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('pacexp.written','c70c54cc 44136fa3','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565820.7755618','086ba0b01b734867b52d81ead6dd5c1e');
INSERT INTO "tags" VALUES('pacexp.id','0df08c07ff074069bb9181776f10abe4','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('pacexp.kind','run','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('pacexp.folder','/lab/outputs/tournament/greedy-370aed','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('mlflow.source.name','pacexp','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('maze_hash','8004221d543109b13ae80cce5a8ce99f1775afef59d78f8b5eed9d412cdccd64','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('agent_hash','e3671bace8896b1b36f673ee49adbd8215e97cf4de7facf4e201292921edfb17','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('rules_version','1','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('version.pacexp','0.2.0','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('version.python','3.11.7','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('version.numpy','2.4.6','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('version.numba','0.68.1','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('version.hydra-core','1.3.8','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('version.optuna','5.1.0','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('mlflow.parentRunId','a43ff34039344fbcb5c4176881eae2bd','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('pacexp.name','greedy','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('mlflow.runName','greedy','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('mlflow.note.content','**Open:** [its tournament](#/experiments/1/runs/a43ff34039344fbcb5c4176881eae2bd?workflowType=machine_learning) · [all runs](#/experiments/1/runs?workflowType=machine_learning)
**Result:** Mean score 56 (95% interval 56 to 56), win rate 0%. Nodes expanded: n/a. Memory: n/a search, under 1 MB held by the agent.

**Played:** agent=greedy, engine=console, maze=arcade1, engine.max_ticks=60, 2 games on seeds from 0.

**To repeat it:**

`` pacexp rerun /lab/outputs/tournament/greedy-370aed ``

**To see its worst game:**

`` pacexp replay /lab/outputs/tournament/greedy-370aed ``','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('pacexp.written','42819969 44136fa3','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565820.773833','bb6009c8e1b642f884f85963911f6dc6');
INSERT INTO "tags" VALUES('pacexp.logged','finished 1798565821.5475643','a43ff34039344fbcb5c4176881eae2bd');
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
CREATE INDEX index_inputs_destination_type_destination_id_source_type ON inputs (destination_type, destination_id, source_type);
CREATE INDEX index_inputs_input_uuid ON inputs (input_uuid);
CREATE INDEX index_params_run_uuid ON params (run_uuid);
CREATE INDEX index_trace_tags_request_id ON trace_tags (request_id);
CREATE INDEX index_trace_request_metadata_request_id ON trace_request_metadata (request_id);
CREATE INDEX index_tags_run_uuid ON tags (run_uuid);
CREATE INDEX index_datasets_dataset_uuid ON datasets (dataset_uuid);
CREATE INDEX index_datasets_experiment_id_dataset_source_type ON datasets (experiment_id, dataset_source_type);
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
CREATE INDEX idx_webhooks_name ON webhooks (name);
CREATE INDEX idx_webhooks_status ON webhooks (status);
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
CREATE INDEX index_assessments_assessment_type ON assessments (assessment_type);
CREATE INDEX index_assessments_trace_id_created_timestamp ON assessments (trace_id, created_timestamp);
CREATE INDEX index_assessments_last_updated_timestamp ON assessments (last_updated_timestamp);
CREATE INDEX index_assessments_run_id_created_timestamp ON assessments (run_id, created_timestamp);
CREATE INDEX index_spans_experiment_id_duration ON spans (experiment_id, duration_ns);
CREATE INDEX index_spans_experiment_id_status_type ON spans (experiment_id, status, type);
CREATE INDEX index_spans_experiment_id_type_status ON spans (experiment_id, type, status);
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
